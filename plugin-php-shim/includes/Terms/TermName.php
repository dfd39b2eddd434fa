<?php

declare(strict_types=1);

namespace YhaBridge\Terms;

use YhaBridge\Ledger\Charset;

/** A term's name as plain text, compared the way a Turkish reader would. */
final class TermName
{
    public const SAME_SPELLING = 3;

    private const MAX_STORED_LENGTH = 200;

    public readonly string $text;

    public function __construct(string $text)
    {
        $this->text = trim((string) preg_replace('/\s+/u', ' ', $text));
    }

    public static function fromStored(string $stored): self
    {
        return new self(html_entity_decode($stored, ENT_QUOTES | ENT_HTML5, 'UTF-8'));
    }

    public function stored(): string
    {
        $cut = mb_substr(self::escape($this->text), 0, self::MAX_STORED_LENGTH);
        return (string) preg_replace('/&[#\w]*$/', '', $cut);
    }

    public function slug(): string
    {
        return sanitize_title(str_replace(['%', '<', '>'], ' ', $this->text));
    }

    /**
     * 3 for the same spelling, 2 for the same under Turkish casing (SAĞLIK, Sağlık), 1 when a foreign word
     * needs the plain casing of I (FIFA, Fifa), and 0 for another name (Şam, Sam).
     */
    public function likeness(self $other): int
    {
        if ($this->stored() === $other->stored()) {
            return self::SAME_SPELLING;
        }
        if (self::turkishLower($this->text) === self::turkishLower($other->text)) {
            return 2;
        }
        [$words, $others] = [explode(' ', $this->text), explode(' ', $other->text)];
        if (count($words) !== count($others)) {
            return 0;
        }
        return in_array(false, array_map(self::sameWord(...), $words, $others), true) ? 0 : 1;
    }

    /**
     * Core numbers the slug of a term whose own is taken.
     *
     * @return list<string>
     */
    public function usualSlugs(): array
    {
        $slug = $this->slug();
        return [$slug, "$slug-2", "$slug-3"];
    }

    /**
     * No database folds the case of Turkish letters, so a search by name has to try the usual spellings.
     *
     * @return list<string>
     */
    public function storedSpellings(): array
    {
        $lower = self::turkishLower($this->text);
        $upperMatch = static fn (array $match): string => self::turkishUpper($match[0]);
        $spellings = [
            $lower,
            self::turkishUpper($this->text),
            (string) preg_replace_callback('/^./u', $upperMatch, $lower),
            (string) preg_replace_callback('/(?<![^ -])./u', $upperMatch, $lower),
            self::plainLower($this->text),
        ];
        return array_values(array_unique([$this->stored(), ...array_map(self::escape(...), $spellings)]));
    }

    /** Core strips what looks like a percent-encoded byte from a name, and Turkish writes "%50 zam". */
    private static function escape(string $text): string
    {
        $html = (string) preg_replace('/%(?=[0-9a-f]{2})/i', '&#037;', htmlspecialchars($text, ENT_NOQUOTES));
        return Charset::fit($html, $GLOBALS['wpdb']->terms, 'name');
    }

    private static function sameWord(string $word, string $other): bool
    {
        return self::turkishLower($word) === self::turkishLower($other)
            || self::plainLower($word) === self::plainLower($other);
    }

    private static function turkishLower(string $text): string
    {
        return mb_strtolower(strtr($text, ['I' => 'ı', 'İ' => 'i']));
    }

    private static function plainLower(string $text): string
    {
        return mb_strtolower(strtr($text, ['İ' => 'i']));
    }

    private static function turkishUpper(string $text): string
    {
        return mb_strtoupper(strtr($text, ['i' => 'İ']));
    }
}
