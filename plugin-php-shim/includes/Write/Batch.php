<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Ledger\Entries;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Ledger\Row;
use YhaBridge\Link\Schema;
use YhaBridge\Posts\RestHooks;
use YhaBridge\Purge\Purge;

/** Works on each story under its lock and gives each its own `StoryResult`, so that one cannot fail the rest. */
final class Batch
{
    private const WAIT_IN_BATCH_SECONDS = 1;
    private const WAIT_ALONE_SECONDS = 5;

    /**
     * @param string $route Names the schema that each item must pass.
     * @param list<array<string, mixed>> $items
     * @param callable $work Takes an item's members by name; returns the result's `outcome` and extras.
     * @return list<array<string, mixed>>
     */
    public static function run(string $route, array $items, int $budgetMs, callable $work): array
    {
        $deadline = microtime(true) + $budgetMs / 1000;
        return TermCounts::after(static function () use ($route, $items, $deadline, $work): array {
            $results = [];
            foreach ($items as $item) {
                $onItem = static fn (): array => $work(...self::checked($route, $item));
                $results[] = $results === [] || microtime(true) < $deadline
                    ? self::attempt($item['no'], $onItem, self::WAIT_IN_BATCH_SECONDS)
                    : ['no' => $item['no'], 'outcome' => 'deferred'];
            }
            return $results;
        });
    }

    /**
     * @param ?callable(array<string, mixed>): void $then Slow work, which gets the result once the lock is free.
     * @return array<string, mixed>
     */
    public static function single(string $no, callable $work, ?callable $then = null): array
    {
        return TermCounts::after(static fn (): array => self::attempt($no, $work, self::WAIT_ALONE_SECONDS, $then));
    }

    /**
     * @param array<string, mixed> $item
     * @return array<string, mixed>
     */
    private static function checked(string $route, array $item): array
    {
        $checked = Schema::read("link/$route/item", $item, 'item');
        return is_wp_error($checked)
            ? throw new Unwritable('bad_request', "The plugin cannot read this: {$checked->get_error_message()}")
            : $checked;
    }

    /** @return array<string, mixed> */
    private static function attempt(string $no, callable $work, int $waitSeconds, ?callable $then = null): array
    {
        RestHooks::beforeStory();
        try {
            // MySQL would cut the number short, and the story would get a new post with every write.
            if (strlen($no) > Row::LONGEST_NUMBER_BYTES) {
                $message = sprintf('A story\'s number may have %d bytes at most.', Row::LONGEST_NUMBER_BYTES);
                throw new Unwritable('bad_request', $message);
            }
            $withEntry = static fn (): array => ['no' => $no] + $work() + ['entry' => Entries::one($no)];
            $result = Lock::run($no, $withEntry, $waitSeconds);
            if ($then !== null) {
                $then($result);
            }
            $purged = Purge::addressOf($result['entry']['postId']);
            return $result + ['missingMedia' => [], 'mediaToRelocate' => [], 'purged' => $purged];
        } catch (LockTimeout) {
            return ['no' => $no, 'outcome' => 'deferred'];
        } catch (Unwritable $fault) {
            return self::error($no, $fault->reason, $fault->getMessage(), permanent: true);
        } catch (\Throwable $fault) {
            $place = str_replace(ABSPATH, '', $fault->getFile()) . ':' . $fault->getLine();
            return self::error($no, 'write_failed', "{$fault->getMessage()} ($place)", permanent: false);
        }
    }

    /** @return array<string, mixed> */
    private static function error(string $no, string $code, string $message, bool $permanent): array
    {
        return ['no' => $no, 'outcome' => 'error', 'error' => compact('code', 'message', 'permanent')];
    }
}
