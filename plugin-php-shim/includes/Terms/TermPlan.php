<?php

declare(strict_types=1);

namespace YhaBridge\Terms;

final class TermPlan
{
    /** @param array<string, mixed> $fields Unslashed arguments for wp_insert_post; only those that change. */
    public function __construct(public readonly array $fields, public readonly ?string $unmappedCategory)
    {
    }
}
