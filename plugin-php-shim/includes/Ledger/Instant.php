<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

/** Between Unix seconds and the link's way of writing a time. */
final class Instant
{
    public static function format(int $time): string
    {
        return gmdate('Y-m-d\TH:i:s.000\Z', $time);
    }

    /** Rounded up, since a post's date has whole seconds and an embargo must not end early. */
    public static function parse(string $instant): int
    {
        return (int) ceil((float) (new \DateTimeImmutable($instant))->format('U.u'));
    }

    /** Null for the empty date of a draft. */
    public static function ofPostDate(string $gmt): ?int
    {
        return $gmt === '' || str_starts_with($gmt, '0000') ? null : (int) strtotime("$gmt UTC");
    }

    public static function formatPostDate(string $gmt): ?string
    {
        $time = self::ofPostDate($gmt);
        return $time === null ? null : self::format($time);
    }
}
