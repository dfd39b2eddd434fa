<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use WP_Post;
use YhaBridge\Admin\Assets;
use YhaBridge\Guards\UsageNote;
use YhaBridge\Ledger\Ledger;

/** Puts the story panel into the block editor, and the same panel into a meta box of the classic editor. */
final class Screens
{
    private const MERGED_FLAG = 'yha-merged';

    public static function enqueue(string $page): void
    {
        $post = $page === 'post.php' ? get_post() : null;
        $row = $post ? Ledger::findByPost($post->ID) : null;
        if ($row === null || !Assets::enqueue('editor-panel')) {
            return;
        }
        // The panel puts the note above the text.
        UsageNote::markShown($row);
        $start = [
            'postId' => $post->ID,
            'postType' => $post->post_type,
            'postPath' => rest_get_route_for_post($post),
            'timeZone' => wp_timezone_string(),
            'story' => StoryFacts::of($row),
        ];
        $json = wp_json_encode($start, JSON_HEX_TAG | JSON_HEX_AMP);
        wp_add_inline_script('yha-bridge-editor-panel', "window.yhaBridgeEditor = $json;", 'before');
    }

    public static function addMetaBox(string $postType, mixed $post): void
    {
        if (!$post instanceof WP_Post || Ledger::numberOf($post->ID) === null) {
            return;
        }
        // The screen's own copy of the post is escaped for the form, and so cannot be compared with the stored one.
        $token = SeenToken::of(WP_Post::get_instance($post->ID));
        $print = static function () use ($token, $post): void {
            SeenTerms::printField($post);
            printf('<input type="hidden" name="%s" value="%s">', esc_attr(SeenToken::FIELD), esc_attr($token));
            echo '<div id="yha-story-panel"></div>';
        };
        $classicOnly = ['__back_compat_meta_box' => true];
        add_meta_box('yha-story', __('Agency story', 'yha-bridge'), $print, $postType, 'side', 'high', $classicOnly);
    }

    public static function flagMergedSave(string $location): string
    {
        return MergedSave::wasStale() ? add_query_arg(self::MERGED_FLAG, '1', $location) : $location;
    }

    /**
     * @param list<string> $names
     * @return list<string>
     */
    public static function forgetFlag(array $names): array
    {
        return [...$names, self::MERGED_FLAG];
    }

    public static function announceMergedSave(): void
    {
        if (isset($_GET[self::MERGED_FLAG])) {
            $message = __('Your changes were saved and merged with the agency\'s newest text.', 'yha-bridge');
            wp_admin_notice(esc_html($message), ['type' => 'info', 'dismissible' => true]);
        }
    }
}
