<?php

declare(strict_types=1);

namespace YhaBridge\Media;

/**
 * An asset's files are named `title-yha<token><edition>`. The token makes the name unguessable, and marks every size
 * and copy of the file wherever it turns up. The edition changes when the agency replaces the file.
 */
final class FileName
{
    private const TOKEN = 'yha[0-9a-f]{24}';
    private const EDITION_LENGTH = 6;

    public static function newToken(): string
    {
        return 'yha' . bin2hex(random_bytes(12));
    }

    public static function of(string $title, string $token, string $sha256, string $extension): string
    {
        $words = preg_replace('/[^a-z0-9]+/', '-', strtolower(remove_accents($title)));
        return ltrim(trim(substr($words, 0, 60), '-') . "-$token" . self::edition($sha256) . ".$extension", '-');
    }

    /** @return list<string> */
    public static function tokensIn(string $text): array
    {
        preg_match_all('/' . self::TOKEN . '/', $text, $matches);
        return array_values(array_unique($matches[0]));
    }

    /** A pattern for the end of the name of a replaced file. Its first group holds a reduced size's dimensions. */
    public static function replaced(Asset $asset): string
    {
        $edition = '(?!' . self::edition($asset->sha256) . ')[0-9a-f]{' . self::EDITION_LENGTH . '}';
        return $asset->token . $edition . '(?:-\d+|-scaled|-rotated|-e\d+)*(-\d+x\d+)?(?:\.\w+)+';
    }

    private static function edition(string $sha256): string
    {
        return substr($sha256, 0, self::EDITION_LENGTH);
    }
}
