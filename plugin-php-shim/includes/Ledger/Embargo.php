<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

final class Embargo implements \JsonSerializable
{
    private function __construct(
        /** Unix seconds; null when there is no embargo or it is unreadable. */
        public readonly ?int $at,
        /** What the agency sent, when it is unreadable. */
        public readonly ?string $text,
    ) {
    }

    public static function none(): self
    {
        return new self(null, null);
    }

    public static function until(int $at): self
    {
        return new self($at, null);
    }

    /** @param array{kind: string, at?: string, text?: string} $embargo */
    public static function fromArray(array $embargo): self
    {
        return match ($embargo['kind']) {
            'none' => self::none(),
            'until' => self::until(Instant::parse($embargo['at'])),
            'unreadable' => new self(null, $embargo['text']),
        };
    }

    public function isUnreadable(): bool
    {
        return $this->text !== null;
    }

    public function isAhead(): bool
    {
        return $this->at !== null && $this->at > time();
    }

    public function forbidsPublishing(): bool
    {
        return $this->isUnreadable() || $this->isAhead();
    }

    public function equals(self $other): bool
    {
        return $this->at === $other->at && $this->text === $other->text;
    }

    /** @return array{kind: string, at?: string, text?: string} */
    public function jsonSerialize(): array
    {
        return match (true) {
            $this->text !== null => ['kind' => 'unreadable', 'text' => $this->text],
            $this->at !== null => ['kind' => 'until', 'at' => Instant::format($this->at)],
            default => ['kind' => 'none'],
        };
    }
}
