<?php

declare(strict_types=1);

namespace YhaBridge\Posts;

use YhaBridge\Hooks\Hook;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;
use YhaBridge\Merge\Text;

/**
 * Saves a post together with its row. The row is written just before the status hooks, so that other plugins find
 * it there, and a crash in one of them leaves the two in step.
 */
final class PostSave
{
    /** @param array<string, mixed> $fields */
    public static function insert(Row $row, array $fields): int
    {
        $fields[OwnSave::DECIDED_STATUS] = $fields['post_status'];
        $link = static function (string $status, string $oldStatus, \WP_Post $post) use ($row, $fields): void {
            if ($row->creatingAfter !== null && $post->guid === $fields['guid']) {
                Orphan::claim($row, $post->ID);
                self::setOtherTerms($post->ID, $fields);
            }
        };
        $postId = self::beforeStatusHooks($link, static fn (): int => OwnSave::insert($fields));
        if ($row->postId !== $postId) {
            // Another plugin replaced the guid.
            Orphan::claim($row, $postId);
            self::setOtherTerms($postId, $fields);
        }
        self::acceptRewriting($row, $fields);
        return $postId;
    }

    /** @param array<string, mixed> $fields With none, only the row is saved. */
    public static function update(Row $row, \WP_Post $post, array $fields): void
    {
        if ($fields === []) {
            Ledger::save($row);
            return;
        }
        $fields[OwnSave::DECIDED_STATUS] = $fields['post_status'] ?? $post->post_status;
        $saveRow = static function (string $status, string $oldStatus, \WP_Post $saved) use ($row, $fields): void {
            if ($saved->ID === $row->postId) {
                Ledger::save($row);
                self::setOtherTerms($saved->ID, $fields);
            }
        };
        self::beforeStatusHooks($saveRow, static fn () => OwnSave::update($post->ID, $fields));
        self::acceptRewriting($row, $fields);
        if ($post->post_status === 'future' && get_post_status($post->ID) === 'publish') {
            do_action('yha_bridge_story_released', $post->ID, $row->no);
        }
    }

    /**
     * Core ignores `tax_input` unless the current user may assign the terms, and the bridge is no user.
     *
     * @param array<string, mixed> $fields
     */
    private static function setOtherTerms(int $postId, array $fields): void
    {
        foreach ($fields['tax_input'] ?? [] as $taxonomy => $terms) {
            wp_set_object_terms($postId, $terms, $taxonomy);
        }
    }

    private static function beforeStatusHooks(\Closure $listener, \Closure $save): mixed
    {
        return Hook::during('transition_post_status', $listener, PHP_INT_MIN, $save);
    }

    /**
     * What another plugin does to the agency's text while it is saved, such as adding links, is no editor's change.
     *
     * @param array<string, mixed> $fields
     */
    private static function acceptRewriting(Row $row, array $fields): void
    {
        if (!isset($fields['post_content'])) {
            return;
        }
        $given = new Text($fields['post_title'], $fields['post_excerpt'], $fields['post_content']);
        $stored = Text::ofPost(get_post($row->postId));
        if (!$stored->equals($given)) {
            $row->origins = $row->origins->afterRewriting($row->base, $given, $stored);
            Ledger::save($row);
        }
    }
}
