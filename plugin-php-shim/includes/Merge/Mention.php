<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** A figure in a text, with the words on either side of it. */
final class Mention
{
    private const TOKEN = '/\d+(?:[.,:]\d+)*|\p{L}+/u';

    /** @param string $figure Without thousands separators, so that 1.200 and 1200 are one figure. */
    private function __construct(
        public readonly string $figure,
        public readonly string $written,
        public readonly string $before,
        public readonly string $after,
    ) {
    }

    /**
     * @param list<Block> $blocks
     * @return list<self>
     */
    public static function in(array $blocks): array
    {
        $mentions = [];
        foreach ($blocks as $block) {
            preg_match_all(self::TOKEN, $block->text, $found);
            $tokens = $found[0] ?? [];
            foreach (preg_grep('/^\d/', $tokens) as $at => $token) {
                $mentions[] = new self(self::figure($token), $token, $tokens[$at - 1] ?? '', $tokens[$at + 1] ?? '');
            }
        }
        return $mentions;
    }

    public static function figure(string $written): string
    {
        return preg_match('/^\d{1,3}(\.\d{3})+(,\d+)?$/', $written) ? str_replace('.', '', $written) : $written;
    }

    /** The figure with what it counts, as in "12 ölü". */
    public function phrase(): string
    {
        return "$this->figure $this->after";
    }
}
