<?php

declare(strict_types=1);

namespace YhaBridge\Write;

/** Sending the story again cannot help until a person changes something. */
final class Unwritable extends \RuntimeException
{
    public function __construct(public readonly string $reason, string $message)
    {
        parent::__construct($message);
    }
}
