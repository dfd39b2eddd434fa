<?php

declare(strict_types=1);

namespace YhaBridge\Terms;

use YhaBridge\Ledger\Lock;

/** Finds and creates terms by name. Core's own look-up goes by slug or collation, and takes Şam for Sam. */
final class Taxonomy
{
    /** @var array<string, array<string, int>> By taxonomy, what this request has found: a batch repeats its names. */
    private static array $found = [];

    public function __construct(private readonly string $name)
    {
    }

    public function has(?int $termId): bool
    {
        return $termId !== null && get_term($termId, $this->name) instanceof \WP_Term;
    }

    /**
     * @param list<string> $names
     * @return array<string, int> Term ids by name, for the names that have a term.
     */
    public function find(array $names): array
    {
        $known = self::$found[$this->name] ?? [];
        $unknown = array_values(array_diff($names, array_keys($known)));
        self::$found[$this->name] = $known += $unknown === [] ? [] : $this->lookUp($unknown);
        return array_intersect_key($known, array_flip($names));
    }

    /**
     * One indexed query for all the names.
     *
     * @param list<string> $names
     * @return array<string, int>
     */
    private function lookUp(array $names): array
    {
        $wanted = array_map(static fn (string $name): TermName => new TermName($name), $names);
        $candidates = $this->candidates($wanted);
        $found = [];
        foreach ($wanted as $index => $name) {
            $likeness = array_map($name->likeness(...), $candidates);
            $best = max([0, ...$likeness]);
            if ($best > 0) {
                $found[$names[$index]] = array_search($best, $likeness, true);
            }
        }
        return $found;
    }

    /** Null when WordPress refuses the name, which must not hold up the story. */
    public function create(string $text): ?int
    {
        $name = new TermName($text);
        // Names that differ only in case share a slug, and so a lock.
        return Lock::run('term:' . $name->slug(), function () use ($name, $text): ?int {
            $madeMeanwhile = $this->find([$text]);
            if ($madeMeanwhile !== []) {
                return $madeMeanwhile[$text];
            }
            wp_cache_set_terms_last_changed();
            $term = wp_insert_term(wp_slash($name->stored()), $this->name, ['slug' => $name->slug()]);
            if (is_wp_error($term)) {
                return (int) $term->get_error_data('term_exists') ?: null;
            }
            return (int) $term['term_id'];
        });
    }

    /**
     * @param list<TermName> $wanted
     * @return array<int, TermName> By term id: top-level terms first, then the oldest.
     */
    private function candidates(array $wanted): array
    {
        global $wpdb;
        [$spellings, $slugs] = [[], []];
        foreach ($wanted as $name) {
            $slug = $name->slug();
            array_push($spellings, ...$name->storedSpellings());
            array_push($slugs, $slug, "$slug-2", "$slug-3");
        }
        $list = static fn (array $values): string => implode(',', array_fill(0, count($values), '%s'));
        $rows = $wpdb->get_results($wpdb->prepare(
            "SELECT t.term_id, t.name FROM $wpdb->terms t JOIN $wpdb->term_taxonomy x ON x.term_id = t.term_id
            WHERE x.taxonomy = %s AND (t.name IN ({$list($spellings)}) OR t.slug IN ({$list($slugs)}))
            ORDER BY x.parent, t.term_id",
            [$this->name, ...$spellings, ...$slugs],
        ));
        return array_map(TermName::fromStored(...), array_column($rows, 'name', 'term_id'));
    }
}
