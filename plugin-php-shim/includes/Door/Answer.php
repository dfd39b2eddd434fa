<?php

declare(strict_types=1);

namespace YhaBridge\Door;

final class Answer
{
    /** @param array<string, mixed> $body */
    public function __construct(public readonly int $status, public readonly array $body)
    {
    }

    /** The door's own refusal. It has no `verdict`, so that another door cannot take it for the bridge's. */
    public static function refusal(int $status, string $code, string $message): self
    {
        return new self($status, ['error' => ['code' => $code, 'message' => $message]]);
    }
}
