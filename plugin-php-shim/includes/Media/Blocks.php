<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use WP_Post;

/** Attachments as core blocks, in the markup that the block editor itself would save. */
final class Blocks
{
    /**
     * Photos that follow one another make a gallery.
     *
     * @param list<WP_Post> $attachments
     */
    public static function of(array $attachments): string
    {
        [$blocks, $images] = [[], []];
        foreach ($attachments as $attachment) {
            if (wp_attachment_is_image($attachment)) {
                $images[] = self::image($attachment);
                continue;
            }
            array_push($blocks, self::gallery($images), self::video($attachment));
            $images = [];
        }
        return implode("\n\n", array_filter([...$blocks, self::gallery($images)]));
    }

    /** @param list<string> $images */
    private static function gallery(array $images): string
    {
        $inner = implode("\n\n", $images);
        if (count($images) < 2) {
            return $inner;
        }
        $classes = 'wp-block-gallery has-nested-images columns-default is-cropped';
        return self::block('gallery', ['linkTo' => 'none'], $classes, $inner);
    }

    private static function image(WP_Post $attachment): string
    {
        $image = sprintf(
            '<img src="%s" alt="%s" class="wp-image-%d"/>',
            esc_url(wp_get_attachment_image_url($attachment->ID, 'large')),
            esc_attr(get_post_meta($attachment->ID, '_wp_attachment_image_alt', true)),
            $attachment->ID,
        );
        $attributes = ['id' => $attachment->ID, 'sizeSlug' => 'large', 'linkDestination' => 'none'];
        return self::block('image', $attributes, 'wp-block-image size-large', $image . self::caption($attachment));
    }

    private static function video(WP_Post $attachment): string
    {
        $video = sprintf('<video controls src="%s"></video>', esc_url(wp_get_attachment_url($attachment->ID)));
        return self::block('video', ['id' => $attachment->ID], 'wp-block-video', $video . self::caption($attachment));
    }

    private static function caption(WP_Post $attachment): string
    {
        $caption = wp_kses_post($attachment->post_excerpt);
        return $caption === '' ? '' : "<figcaption class=\"wp-element-caption\">$caption</figcaption>";
    }

    /** @param array<string, string|int> $attributes */
    private static function block(string $name, array $attributes, string $classes, string $inner): string
    {
        $figure = "\n<figure class=\"$classes\">$inner</figure>\n";
        return get_comment_delimited_block_content($name, $attributes, $figure);
    }
}
