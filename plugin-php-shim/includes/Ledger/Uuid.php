<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

final class Uuid
{
    /** `wp_generate_uuid4` draws on a 32-bit seed in older versions, and so repeats itself on a busy site. */
    public static function random(): string
    {
        $bytes = random_bytes(16);
        $bytes[6] = chr(ord($bytes[6]) & 0x0f | 0x40);
        $bytes[8] = chr(ord($bytes[8]) & 0x3f | 0x80);
        return vsprintf('%s%s-%s-%s-%s-%s%s%s', str_split(bin2hex($bytes), 4));
    }
}
