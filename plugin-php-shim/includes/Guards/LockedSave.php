<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Ledger\DatabaseFailure;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Posts\Orphan;
use YhaBridge\Posts\OwnSave;

/** Holds a story's lock for the length of anyone's save of its post. */
final class LockedSave
{
    private const FIELDS_THE_BRIDGE_WRITES = [
        'post_title', 'post_excerpt', 'post_content', 'post_status', 'post_name', 'post_date', 'post_date_gmt',
    ];

    /** @var array<int, list<self>> By post id. It is a list since a hook may start another save. */
    private static array $underWay = [];

    /** Core's hooks describe a save against `$seen`, which it read before the lock. `$stored` is what it replaces. */
    private function __construct(
        public readonly string $no,
        private readonly \WP_Post $seen,
        public readonly \WP_Post $stored,
    ) {
    }

    /**
     * @param array<string, mixed> $data
     * @param array<string, mixed> $arguments
     * @return array<string, mixed>
     */
    public static function begin(array $data, array $arguments): array
    {
        $postId = (int) ($arguments['ID'] ?? 0);
        if ($postId === 0 || OwnSave::decidedStatus($arguments) !== null) {
            return $data;
        }
        try {
            $no = Orphan::storyOf($postId);
            if ($no === null) {
                return $data;
            }
            $seen = get_post($postId);
            Lock::acquire($no);
            $row = Ledger::find($no);
            Orphan::recover($row, hadPost: false);
            $save = self::$underWay[$postId][] = new self($no, $seen, $row->post() ?? $seen);
            return $save->catchUp($data);
        } catch (LockTimeout | DatabaseFailure $failure) {
            wp_die(esc_html($failure->getMessage()), '', ['response' => 503, 'back_link' => true]);
        }
    }

    /** The innermost save of the post, if it is a story's. */
    public static function of(int $postId): ?self
    {
        return array_slice(self::$underWay[$postId] ?? [], -1)[0] ?? null;
    }

    public static function end(int $postId): void
    {
        if (self::of($postId) !== null) {
            Lock::release(array_pop(self::$underWay[$postId])->no);
        }
    }

    /** The status that a transition really starts from. What the bridge did before the lock is no part of it. */
    public function statusBefore(string $reported): string
    {
        return $reported === $this->seen->post_status ? $this->stored->post_status : $reported;
    }

    /**
     * A save fills in the fields that it does not change from a copy read before the lock, and would so undo
     * whatever the bridge wrote in between.
     *
     * @param array<string, mixed> $data
     * @return array<string, mixed>
     */
    private function catchUp(array $data): array
    {
        foreach (self::FIELDS_THE_BRIDGE_WRITES as $field) {
            if (wp_unslash($data[$field]) === $this->seen->$field) {
                $data[$field] = wp_slash($this->stored->$field);
            }
        }
        return $data;
    }
}
