<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** How a person settles a collision. */
enum Choice: string
{
    case Agency = 'agency';
    case Mine = 'mine';
}
