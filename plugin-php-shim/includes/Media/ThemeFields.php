<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Row;

/** Keeps a theme's gallery and video fields in step with the story's attachments, until an editor changes one. */
final class ThemeFields
{
    /** By meta key: the field's form, and the attachments and the value that it was last given. */
    private const META_KEY = '_yha_theme_fields';

    /**
     * @param array<string, string> $forms By meta key.
     * @return array<string, mixed> Unslashed arguments for wp_insert_post.
     */
    public static function ofNewPost(array $forms, MediaPlan $plan): array
    {
        if ($forms === []) {
            return [];
        }
        $shown = self::shown(Assets::byIds($plan->ids), $plan->ids, $plan->publicFrom);
        $record = array_map(static fn (string $form): array => self::given(ThemeField::from($form), $shown), $forms);
        $values = array_filter(array_map(static fn (array $given): mixed => $given['value'], $record));
        return ['meta_input' => $values + [self::META_KEY => $record]];
    }

    /** @param array<string, string> $forms By meta key. A key that is no longer among them is left as it is. */
    public static function afterWrite(int $postId, array $forms): void
    {
        if (self::update($postId, $forms)) {
            do_action('yha_bridge_post_media_changed', $postId);
        }
    }

    /** A file was withdrawn, set aside, replaced or renamed, and no write of the story may follow. */
    public static function onMediaChanged(int $postId): void
    {
        self::update($postId, array_map(static fn (array $given): string => $given['form'], self::record($postId)));
    }

    /**
     * @param array<string, string> $forms
     * @return bool Whether a field changed.
     */
    private static function update(int $postId, array $forms): bool
    {
        $changed = false;
        if ($forms !== [] || self::record($postId) !== []) {
            Rewrite::underLock($postId, static function (?Row $row) use ($postId, $forms, &$changed): void {
                $changed = $row !== null && self::fill($postId, $row, $forms);
            });
        }
        return $changed;
    }

    /** @param array<string, string> $forms */
    private static function fill(int $postId, Row $row, array $forms): bool
    {
        wp_cache_delete($postId, 'post_meta');
        $assets = Assets::byIds(Assets::listedBy($row->no));
        $publicFrom = max(time(), $row->embargo()->at ?? 0);
        $listed = self::shown($assets, FeaturedImage::record($postId)['assets'], $publicFrom);
        $allowed = self::shown($assets, array_column($assets, 'id'), $publicFrom);
        $gone = array_values(array_diff(array_filter(array_column($assets, 'attachmentId')), $allowed));

        [$before, $record, $changed] = [self::record($postId), [], false];
        foreach ($forms as $key => $form) {
            $field = ThemeField::from($form);
            $last = $record[$key] = $before[$key] ?? self::given($field, []);
            $stored = get_post_meta($postId, (string) $key, true);
            if (ThemeField::from($last['form'])->isSame($stored, $last['value'])) {
                // A frozen post gains no photo, but it loses those that are taken back.
                $wanted = $row->frozen ? array_values(array_intersect($last['ids'], $allowed)) : $listed;
                $record[$key] = self::given($field, $wanted);
                $next = $record[$key] === $last ? $stored : $record[$key]['value'];
            } else {
                $next = $field->mended($stored, $gone, $allowed);
            }
            if ($next !== $stored) {
                self::store($postId, (string) $key, $next);
                $changed = true;
            }
        }
        if ($record !== $before) {
            self::store($postId, self::META_KEY, $record);
        }
        return $changed;
    }

    /**
     * @param list<int> $attachmentIds
     * @return array{form: string, ids: list<int>, value: mixed}
     */
    private static function given(ThemeField $field, array $attachmentIds): array
    {
        $ids = $field->select($attachmentIds);
        return ['form' => $field->value, 'ids' => $ids, 'value' => $field->valueOf($ids)];
    }

    /**
     * @param list<Asset> $assets
     * @param list<string> $ids
     * @return list<int> The attachments of those of `$ids` that readers may see, in that order.
     */
    private static function shown(array $assets, array $ids, int $publicFrom): array
    {
        $byId = array_column($assets, null, 'id');
        $attachmentOf = static fn (?Asset $asset): ?int
            => $asset === null || $asset->withdrawn || $asset->embargoedAt($publicFrom)
                ? null
                : $asset->attachment()?->ID;
        return array_values(array_filter(array_map(static fn (string $id) => $attachmentOf($byId[$id] ?? null), $ids)));
    }

    /** @return array<string, array{form: string, ids: list<int>, value: mixed}> */
    private static function record(int $postId): array
    {
        return get_post_meta($postId, self::META_KEY, true) ?: [];
    }

    /** Some themes ask only whether a key exists. */
    private static function store(int $postId, string $key, mixed $value): void
    {
        $value ? update_post_meta($postId, $key, wp_slash($value)) : delete_post_meta($postId, $key);
    }
}
