<?php

declare(strict_types=1);

namespace YhaBridge\Media;

/** A file that the site did not take. The message is for the bridge's log and the story's history. */
final class Refusal extends \RuntimeException
{
    public function __construct(public readonly string $reason, string $message, public readonly bool $permanent)
    {
        parent::__construct($message);
    }
}
