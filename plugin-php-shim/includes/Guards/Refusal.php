<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Ledger\Journal;
use YhaBridge\Ledger\Row;

/** Why a story may not be public now, in words for the person who tried. */
final class Refusal
{
    private function __construct(public readonly string $reason, public readonly string $message)
    {
    }

    public static function of(Row $row): ?self
    {
        $embargo = $row->embargo();
        return match (true) {
            $row->cancelled => self::cancelled(),
            $embargo->isWithheld() => self::withheld(),
            $embargo->isUnreadable() => self::unreadableEmbargo(),
            $embargo->isAhead() => self::embargo($embargo->at),
            default => null,
        };
    }

    public static function cancelled(): self
    {
        return new self('cancelled', __(
            'The agency cancelled this story, so it cannot be published. Only an administrator can revive it.',
            'yha-bridge',
        ));
    }

    public static function withheld(): self
    {
        return new self('withheld', __(
            'The agency is withholding this story. Nobody can publish it until the agency releases it.',
            'yha-bridge',
        ));
    }

    public static function usageNote(Row $row): self
    {
        /* translators: %s: the agency's note */
        $message = __(
            'It was not published, because it has a usage note: “%s”. If the note allows it, publish it again.',
            'yha-bridge',
        );
        return new self('usage_note', sprintf($message, $row->usageNote));
    }

    public function record(Row $row): void
    {
        Journal::record($row->no, 'publish_refused', ['reason' => $this->reason]);
    }

    public function toError(): \WP_Error
    {
        return new \WP_Error("yha_bridge_$this->reason", $this->message, ['status' => 409]);
    }

    private static function unreadableEmbargo(): self
    {
        return new self('unreadable_embargo', __(
            'The time of this story\'s embargo could not be read. Set the time before you publish it.',
            'yha-bridge',
        ));
    }

    private static function embargo(int $at): self
    {
        /* translators: %s: a date and time */
        $message = __('This story is under embargo until %s and cannot be published before then.', 'yha-bridge');
        $format = get_option('date_format') . ' ' . get_option('time_format');
        return new self('embargo', sprintf($message, wp_date($format, $at)));
    }
}
