<?php

declare(strict_types=1);

namespace YhaBridge\OtherPlugins;

use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\Lock;

/** The files that WP Offload Media's bucket did not delete. Their attachments are gone, so nothing else knows them. */
final class LeftInBucket
{
    private const OPTION = 'yha_bridge_left_in_bucket';

    /** @param list<string> $keys */
    public static function add(string $region, string $bucket, array $keys): void
    {
        $since = Instant::format(time());
        $files = [];
        foreach ($keys as $key) {
            $files["$bucket/$key"] = compact('region', 'bucket', 'key', 'since');
        }
        self::revise(static fn (array $left): array => $left + $files);
    }

    /** @return array<string, array{region: string, bucket: string, key: string, since: string}> The oldest first. */
    public static function all(): array
    {
        return OffloadMedia::isInUse() ? get_option(self::OPTION, []) : [];
    }

    /** It stops at the first refusal, so that a bucket that does not answer is waited for only once. */
    public static function deleteAgain(): void
    {
        foreach (self::all() as $path => ['region' => $region, 'bucket' => $bucket, 'key' => $key]) {
            if (!OffloadMedia::deleteObject($region, $bucket, $key)) {
                return;
            }
            self::revise(static fn (array $left): array => array_diff_key($left, [$path => true]));
        }
    }

    private static function revise(\Closure $change): void
    {
        Lock::run('bucket:left', static function () use ($change): void {
            // Another request may have changed it since this one read it.
            wp_cache_delete_multiple([self::OPTION, 'notoptions'], 'options');
            update_option(self::OPTION, $change(get_option(self::OPTION, [])), false);
        });
    }
}
