<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Hooks\Hook;
use YhaBridge\Ledger\Database;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Media\Schema as MediaSchema;

/**
 * Keeps a story that is not public out of the lists and searches of people who may not edit it. Core shows authors
 * and contributors the headline and excerpt of everyone's drafts, and lets them search the text.
 */
final class PrivateLists
{
    public static function restrict(mixed $where): mixed
    {
        global $wpdb;
        $types = is_user_logged_in() ? self::typesOfWhichOnlyOwnPostsAreEditable() : [];
        if ($types === [] || !is_string($where) || Database::isSisterSiteWithoutPlugin()) {
            return $where;
        }
        [$posts, $stories, $assets] = [$wpdb->posts, Ledger::table(), MediaSchema::assets()];
        $open = Database::literals(['inherit', ...array_filter(get_post_stati(), 'is_post_status_viewable')]);
        $restricted = Database::literals($types);
        $user = get_current_user_id();
        return "$where AND ($posts.post_status IN ($open) OR $posts.post_author = $user
            OR $posts.post_type NOT IN ($restricted)
            OR NOT (EXISTS (SELECT 1 FROM $stories WHERE $stories.post_id = $posts.ID)
                OR EXISTS (SELECT 1 FROM $assets WHERE $assets.attachment_id = $posts.ID)))";
    }

    /** The media library's "Attach" dialog searches every post with the query filters switched off. */
    public static function coverAttachDialog(): void
    {
        Hook::action('pre_get_posts', static fn (\WP_Query $query) => $query->set('suppress_filters', false));
    }

    /** @return list<string> */
    private static function typesOfWhichOnlyOwnPostsAreEditable(): array
    {
        $isRestricted = static fn (\WP_Post_Type $type): bool => !current_user_can($type->cap->edit_others_posts);
        return array_keys(array_filter(get_post_types(['show_ui' => true], 'objects'), $isRestricted));
    }
}
