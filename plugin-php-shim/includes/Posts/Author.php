<?php

declare(strict_types=1);

namespace YhaBridge\Posts;

final class Author
{
    private static ?int $firstAdministrator = null;

    /** The chosen user may have been deleted since. */
    public static function chosenOrDefault(?int $chosen): int
    {
        return $chosen !== null && get_userdata($chosen) ? $chosen : self::firstAdministrator();
    }

    public static function firstAdministrator(): int
    {
        $query = ['role' => 'administrator', 'orderby' => 'ID', 'number' => 1, 'fields' => 'ID'];
        return self::$firstAdministrator ??= (int) current(get_users($query));
    }
}
