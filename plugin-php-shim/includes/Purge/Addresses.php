<?php

declare(strict_types=1);

namespace YhaBridge\Purge;

/** Everywhere that a visitor can meet a post or a file. */
final class Addresses
{
    /** Where core and the usual SEO plugins put them. A news sitemap repeats the headlines. */
    private const SITEMAPS = [
        'wp-sitemap.xml', 'sitemap.xml', 'sitemap_index.xml', 'post-sitemap.xml',
        'news-sitemap.xml', 'sitemap-news.xml',
    ];

    /** @return list<string> The most telling first, for a cache that takes only so many. */
    public static function ofPost(\WP_Post $post): array
    {
        $attachmentIds = get_children(['post_parent' => $post->ID, 'post_type' => 'attachment', 'fields' => 'ids']);
        $attachmentIds = array_filter([...$attachmentIds, get_post_thumbnail_id($post)]);
        $urls = self::present([
            get_permalink($post),
            ...self::embeds($post),
            rest_url(rest_get_route_for_post($post)),
            ...self::listings($post),
            ...self::sitemaps(),
            ...self::termListings($post),
            ...array_merge(...array_map(self::ofAttachment(...), $attachmentIds)),
        ]);
        return self::present(apply_filters('yha_bridge_purge_post_urls', $urls, $post));
    }

    /** @return list<string> Its page, and its file in every size. */
    public static function ofAttachment(int $attachmentId): array
    {
        $file = wp_get_attachment_url($attachmentId);
        if (!$file) {
            return [];
        }
        $metadata = wp_get_attachment_metadata($attachmentId) ?: [];
        $names = array_filter([$metadata['original_image'] ?? null, ...array_column($metadata['sizes'] ?? [], 'file')]);
        $sizes = array_map(static fn (string $name): string => dirname($file) . "/$name", $names);
        return self::present([get_attachment_link($attachmentId), $file, ...$sizes]);
    }

    /** @return list<string> The page of core's sitemap that listed the post. It counts posts, so it is asked last. */
    public static function ofSitemapPage(int $postId): array
    {
        global $wpdb;
        $type = get_post_type($postId);
        if (!$type || !wp_sitemaps_get_server()->sitemaps_enabled()) {
            return [];
        }
        $sql = "SELECT COUNT(*) FROM $wpdb->posts WHERE post_type = %s AND post_status = 'publish' AND ID < %d";
        $earlier = (int) $wpdb->get_var($wpdb->prepare($sql, $type, $postId));
        return self::present([get_sitemap_url('posts', $type, intdiv($earlier, wp_sitemaps_get_max_urls('post')) + 1)]);
    }

    /** @return list<string|false> What other sites show of the post. */
    private static function embeds(\WP_Post $post): array
    {
        $permalink = (string) get_permalink($post);
        return [
            get_post_embed_url($post),
            get_oembed_endpoint_url($permalink),
            get_oembed_endpoint_url($permalink, 'xml'),
        ];
    }

    /** @return list<string> */
    private static function sitemaps(): array
    {
        return array_map(static fn (string $name): string => home_url("/$name"), self::SITEMAPS);
    }

    /** @return list<string|false> */
    private static function listings(\WP_Post $post): array
    {
        [$year, $month, $day] = sscanf($post->post_date, '%d-%d-%d');
        return [
            home_url('/'),
            get_feed_link(),
            get_feed_link('atom'),
            get_post_type_archive_link($post->post_type),
            get_author_posts_url((int) $post->post_author),
            get_author_feed_link((int) $post->post_author),
            get_year_link($year),
            get_month_link($year, $month),
            get_day_link($year, $month, $day),
        ];
    }

    /** @return list<string|false|\WP_Error> */
    private static function termListings(\WP_Post $post): array
    {
        $urls = [];
        foreach (array_filter(get_object_taxonomies($post), 'is_taxonomy_viewable') as $taxonomy) {
            foreach (get_the_terms($post, $taxonomy) ?: [] as $term) {
                // A category's archive lists the posts of its children too.
                foreach ([$term->term_id, ...get_ancestors($term->term_id, $taxonomy, 'taxonomy')] as $termId) {
                    array_push($urls, get_term_link($termId, $taxonomy), get_term_feed_link($termId, $taxonomy));
                }
            }
        }
        return $urls;
    }

    /**
     * @param array<mixed> $links Core gives false for a link that does not exist, and escapes some for HTML.
     * @return list<string>
     */
    private static function present(array $links): array
    {
        return str_replace('&amp;', '&', array_values(array_filter(array_filter($links, 'is_string'))));
    }
}
