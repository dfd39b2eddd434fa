<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Display\SiteSettings;
use YhaBridge\Ledger\Entries;
use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\Journal;
use YhaBridge\Link\Routes;
use YhaBridge\Media\StoryMedia;

/** `LinkRoutes` in bridge/src/protocol/link.ts. */
final class StoryRoutes
{
    public static function register(): void
    {
        $acknowledges = static fn (array $payload): bool => $payload['acknowledged'] !== [];
        Routes::add('ping', self::ping(...), writes: false);
        Routes::add('write', self::write(...), requires: ['items' => 'array', 'budgetMs' => 'int']);
        Routes::add('release', self::release(...), requires: ['items' => 'array', 'budgetMs' => 'int']);
        Routes::add('cancel', self::cancel(...), requires: ['no' => 'string', 'ids' => 'array', 'hadPost' => 'bool']);
        Routes::add('reimport', self::reimport(...), requires: ['no' => 'string']);
        Routes::add('ledger', self::ledger(...), writes: false, requires: ['after' => 'string', 'limit' => 'int']);
        Routes::add('changes', self::changes(...), writes: $acknowledges, requires: [
            'acknowledged' => 'array',
            'settings' => 'array',
        ]);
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

    private static function write(array $payload): array
    {
        return Batch::run($payload['items'], $payload['budgetMs'], StoryWriter::write(...));
    }

    private static function release(array $payload): array
    {
        return Batch::run($payload['items'], $payload['budgetMs'], Release::ifDue(...));
    }

    private static function cancel(array $payload): array
    {
        $withdrawMedia = static function (array $result) use ($payload): void {
            if ($result['outcome'] === 'cancelled') {
                StoryMedia::withdraw($payload['no'], later: $payload['assets'] ?? []);
            }
        };
        return Batch::single($payload, Cancellation::apply(...), $withdrawMedia);
    }

    private static function reimport(array $payload): array
    {
        return Batch::single($payload, static fn (): array => ['outcome' => Removal::allowReturn($payload['no'])]);
    }

    private static function ledger(array $payload): array
    {
        return Entries::page($payload['after'], max(1, $payload['limit']));
    }

    private static function changes(array $payload): array
    {
        Journal::acknowledge($payload['acknowledged']);
        SiteSettings::store($payload['settings']);
        $lines = Journal::oldest();
        return ['lines' => $lines, 'entries' => Entries::of(array_column($lines, 'no'))];
    }
}
