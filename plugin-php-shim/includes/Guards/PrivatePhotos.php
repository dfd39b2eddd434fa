<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Media\Visibility;

/** Core gives any attachment's caption and address to an author who names its id, even if it is private. */
final class PrivatePhotos
{
    public static function refuseInAdmin(): void
    {
        $named = match ($_REQUEST['action'] ?? '') {
            'get-attachment' => $_REQUEST['id'] ?? 0,
            'get-post-thumbnail-html' => $_REQUEST['thumbnail_id'] ?? 0,
            'send-attachment-to-editor' => $_REQUEST['attachment']['id'] ?? 0,
            default => $_REQUEST['attachment_id'] ?? 0,
        };
        if (Visibility::isHiddenFromUser(absint($named))) {
            $message = __('This photo or video is private. Ask an editor if you need it.', 'yha-bridge');
            wp_die(esc_html($message), '', ['response' => 403]);
        }
    }

    public static function hideFromXmlRpc(mixed $fields, int $attachmentId): mixed
    {
        return Visibility::isHiddenFromUser($attachmentId) ? [] : $fields;
    }

    /** Any value but null stops the meta from being saved. */
    public static function refuseAsFeatured(mixed $verdict, mixed $postId, mixed $key, mixed $value): mixed
    {
        $isFeatured = $key === '_thumbnail_id' && is_scalar($value);
        return $isFeatured && Visibility::isHiddenFromUser(absint($value)) ? false : $verdict;
    }
}
