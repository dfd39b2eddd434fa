<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

/** The SQLite integration accepts GET_LOCK but locks nothing, so its sites lock a file beside the database. */
final class FileLock
{
    private const POLL_MICROSECONDS = 20_000;

    /** @var array<string, resource> */
    private static array $files = [];

    public static function take(string $key, int $waitSeconds): bool
    {
        $path = dirname(FQDB) . "/.$key.lock";
        $file = fopen($path, 'c') ?: throw new DatabaseFailure("The lock file $path cannot be written.");
        $deadline = microtime(true) + $waitSeconds;
        while (!flock($file, LOCK_EX | LOCK_NB)) {
            if (microtime(true) >= $deadline) {
                return false;
            }
            usleep(self::POLL_MICROSECONDS);
        }
        self::$files[$key] = $file;
        return true;
    }

    public static function free(string $key): void
    {
        flock(self::$files[$key], LOCK_UN);
        unset(self::$files[$key]);
    }
}
