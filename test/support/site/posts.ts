export interface Post {
  id: number;
  status: string;
  type: string;
  slug: string;
  title: string;
  excerpt: string;
  content: string;
  author: number;
  /** ISO, in UTC; null for a draft that has no date yet. */
  date: string | null;
  url: string;
  categories: string[];
  tags: string[];
  /** The attachment's id, or 0. */
  featuredImage: number;
}

/** A story's posts are found without the plugin's ledger, which would never admit to a duplicate. */
export const FIND_POSTS = `
  $ids = $wpdb->get_col($wpdb->prepare(
    "SELECT ID FROM $wpdb->posts WHERE post_type NOT IN ('revision', 'attachment')
       AND (ID = %d OR guid LIKE %s OR post_title LIKE %s) ORDER BY ID",
    $id, 'urn:%' . hash('sha256', $no), '%' . $no . '%'
  ));
  $names = fn ($post, $taxonomy) => wp_get_object_terms($post->ID, $taxonomy, ['fields' => 'names']);
  return array_map(fn ($post) => [
    'id' => $post->ID,
    'status' => $post->post_status,
    'type' => $post->post_type,
    'slug' => $post->post_name,
    'title' => $post->post_title,
    'excerpt' => $post->post_excerpt,
    'content' => $post->post_content,
    'author' => (int) $post->post_author,
    'date' => $post->post_date_gmt[0] === '0' ? null : str_replace(' ', 'T', $post->post_date_gmt) . '.000Z',
    'url' => get_permalink($post),
    'categories' => $names($post, 'category'),
    'tags' => $names($post, 'post_tag'),
    'featuredImage' => (int) get_post_thumbnail_id($post),
  ], array_map('get_post', $ids));`;
