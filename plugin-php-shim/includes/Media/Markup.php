<?php

declare(strict_types=1);

namespace YhaBridge\Media;

/** Edits to post content that concern one asset. They leave every other byte alone, which parsing blocks would not. */
final class Markup
{
    public static function shows(string $content, Asset $asset): bool
    {
        return str_contains($content, $asset->token)
            || in_array($asset->attachmentId, self::shortcodeGalleryIds($content), true);
    }

    /** @return list<int> */
    public static function shortcodeGalleryIds(string $content): array
    {
        preg_match_all('/\[gallery\b[^\]]*\bids=["\']?([\d, ]+)/', $content, $matches);
        return array_values(array_filter(wp_parse_id_list(implode(',', $matches[1]))));
    }

    /** Takes out the asset's blocks, and what the classic editor or a cover block makes of it. */
    public static function without(string $content, Asset $asset): string
    {
        $elements = [
            '<!-- wp:(image|video|file)\s.*?<!-- /wp:\1 -->(?:\n\n)?',
            '\[caption\b.*?\[/caption\]',
            '\[video\b[^\]]*\](?:\[/video\])?',
            '<video\b.*?</video>',
            '<a\b[^>]*>\s*<img\b[^>]*>\s*</a>',
            '<img\b[^>]*>',
        ];
        $dropIfOurs = static fn (array $match): string => str_contains($match[0], $asset->token) ? '' : $match[0];
        $edited = $content;
        foreach ($elements as $element) {
            $edited = preg_replace_callback("~$element~s", $dropIfOurs, $edited) ?? $edited;
        }
        return $edited === $content ? $content : self::withoutEmptyGalleries($edited);
    }

    /** Points at the asset's new file wherever the one that it replaced was shown. */
    public static function withCurrentFile(string $content, Asset $asset): string
    {
        $full = (string) wp_get_attachment_url($asset->attachmentId);
        $reduced = wp_get_attachment_image_url($asset->attachmentId, 'large') ?: $full;
        return preg_replace_callback(
            '~(?:https?:)?/[^\s"\'<>(),]*' . FileName::replaced($asset) . '~',
            static fn (array $match): string => empty($match[1]) ? $full : $reduced,
            $content,
        ) ?? $content;
    }

    private static function withoutEmptyGalleries(string $content): string
    {
        $empty = '~<!-- wp:gallery\s[^>]*>\s*<figure[^>]*>\s*</figure>\s*<!-- /wp:gallery -->(?:\n\n)?~';
        return rtrim(preg_replace($empty, '', $content) ?? $content, "\n");
    }
}
