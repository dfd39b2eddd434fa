<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Carried\Carriers;
use YhaBridge\Display\SiteSettings;
use YhaBridge\Ledger\Entries;
use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\Journal;
use YhaBridge\Ledger\Kills;
use YhaBridge\Link\Routes;
use YhaBridge\Media\StoryMedia;

/** bridge/src/protocol/link declares these routes. */
final class StoryRoutes
{
    public static function register(): void
    {
        $acknowledges = static fn (array $payload): bool => $payload['acknowledged'] !== [];
        Routes::add('ping', self::ping(...), writes: false);
        Routes::add('write', self::write(...));
        Routes::add('release', self::release(...));
        Routes::add('cancel', self::cancel(...));
        Routes::add('withhold', self::withhold(...));
        Routes::add('reimport', self::reimport(...));
        Routes::add('ledger', Entries::page(...), writes: false);
        Routes::add('changes', self::changes(...), writes: $acknowledges);
    }

    private static function ping(): array
    {
        return [
            'wordpressVersion' => get_bloginfo('version'),
            'phpVersion' => PHP_VERSION,
            'now' => Instant::format(time()),
            'webhookUrl' => rest_url('yha-haber/v1/bildirim'),
            // PHP writes "no limit" as 0.
            'maxUploadBytes' => (int) wp_max_upload_size() ?: 2 ** 53 - 1,
        ];
    }

    /** @param list<array<string, mixed>> $items */
    private static function write(array $items, int $budgetMs): array
    {
        $write = static fn (mixed ...$item): array => StoryWriter::write(new StoryWrite(...$item));
        return Batch::run('write', $items, $budgetMs, $write);
    }

    /** @param list<array<string, mixed>> $items */
    private static function release(array $items, int $budgetMs): array
    {
        return Batch::run('release', $items, $budgetMs, Release::ifDue(...));
    }

    /**
     * @param list<string> $ids
     * @param list<string> $assets
     */
    private static function cancel(string $no, array $ids, bool $hadPost, ?array $adopted, array $assets): array
    {
        $adoptedPost = $adopted === null ? null : new AdoptedPost(...$adopted);
        $cancel = static fn (): array => Cancellation::apply($no, $ids, $hadPost, $adoptedPost);
        $withdrawMedia = static function (array $result) use ($no, $assets): void {
            if ($result['outcome'] === 'cancelled') {
                StoryMedia::withdraw($no, later: $assets);
            }
        };
        return Batch::single($no, $cancel, $withdrawMedia);
    }

    /** @param list<array{id: string, words: string, isSettled: bool}> $kills */
    private static function withhold(string $no, array $kills, bool $mayRelease, bool $hadPost, ?array $adopted): array
    {
        $adoptedPost = $adopted === null ? null : new AdoptedPost(...$adopted);
        $apply = static fn (): array => WordedKill::apply($no, new Kills($kills), $mayRelease, $hadPost, $adoptedPost);
        return Batch::single($no, $apply);
    }

    private static function reimport(string $no): array
    {
        return Batch::single($no, static fn (): array => ['outcome' => Removal::allowReturn($no)]);
    }

    /** @param list<string> $acknowledged */
    private static function changes(array $acknowledged, array $settings): array
    {
        Journal::acknowledge($acknowledged);
        SiteSettings::store(...$settings);
        TermCounts::countOverdue();
        $lines = Journal::oldest();
        $entries = Entries::of(array_column($lines, 'no'));
        return ['lines' => $lines, 'entries' => $entries, 'unreadPosts' => Carriers::unread()];
    }
}
