<?php

declare(strict_types=1);

namespace YhaBridge\Terms;

use YhaBridge\Ledger\Database;
use YhaBridge\Ledger\Lock;
use YhaBridge\OtherPlugins\Polylang;

/** Finds and creates terms by name. Core's own look-up goes by slug or collation, and takes Şam for Sam. */
final class Taxonomy
{
    /** @var array<string, array<string, int>> What this request has found: a batch repeats its names. */
    private static array $found = [];

    private readonly ?string $language;

    /** @param ?\WP_Post $post The one that the terms are for, unless it is yet to be made. */
    public function __construct(private readonly string $name, ?\WP_Post $post = null)
    {
        $this->language = Polylang::languageFor($post, $name);
    }

    /** The term's translation, if the term is of another language than the post and has one. */
    public function translated(int $termId): int
    {
        return Polylang::termIn($this->language, $termId) ?? $termId;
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
        $scope = "$this->name $this->language";
        $known = self::$found[$scope] ?? [];
        $unknown = array_values(array_diff($names, array_keys($known)));
        self::$found[$scope] = $known += $unknown === [] ? [] : $this->lookUp($unknown);
        return array_intersect_key($known, array_flip($names));
    }

    /**
     * Slugs are tried first: before a query with Turkish letters in it, core reads the table's definition.
     *
     * @param list<string> $names
     * @return array<string, int>
     */
    private function lookUp(array $names): array
    {
        $wanted = array_combine($names, array_map(static fn (string $name): TermName => new TermName($name), $names));
        $exact = self::bestMatches($wanted, $this->candidates($wanted, bySpelling: false), TermName::SAME_SPELLING);
        $others = array_diff_key($wanted, $exact);
        return $exact + ($others ? self::bestMatches($others, $this->candidates($others, bySpelling: true), 1) : []);
    }

    /**
     * @param array<string, TermName> $wanted
     * @param array<int, TermName> $candidates
     * @return array<string, int>
     */
    private static function bestMatches(array $wanted, array $candidates, int $leastLikeness): array
    {
        $found = [];
        foreach ($wanted as $text => $name) {
            $likeness = array_map($name->likeness(...), $candidates);
            $best = max([0, ...$likeness]);
            if ($best >= $leastLikeness) {
                $found[$text] = array_search($best, $likeness, true);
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
            return $this->insert($name, $name->slug())
                // Another language's term may have both the name and the slug.
                ?? ($this->language === null ? null : $this->insert($name, "{$name->slug()}-$this->language"));
        });
    }

    private function insert(TermName $name, string $slug): ?int
    {
        $term = wp_insert_term(wp_slash($name->stored()), $this->name, ['slug' => $slug]);
        if (is_wp_error($term)) {
            $existing = (int) $term->get_error_data('term_exists');
            return $existing === 0 ? null : Polylang::termIn($this->language, $existing);
        }
        Polylang::setLanguage($this->language, (int) $term['term_id']);
        return (int) $term['term_id'];
    }

    /**
     * One indexed query for all the names.
     *
     * @param array<string, TermName> $wanted
     * @return array<int, TermName> By term id: top-level terms first, then the oldest.
     */
    private function candidates(array $wanted, bool $bySpelling): array
    {
        global $wpdb;
        [$spellings, $slugs] = [[], []];
        foreach ($wanted as $name) {
            array_push($slugs, ...$name->usualSlugs());
            array_push($spellings, ...($bySpelling ? $name->storedSpellings() : []));
        }
        // A subcategory with the slug must not hide a top-level category of the same name.
        $alternative = $bySpelling ? 'OR t.name IN (' . Database::literals($spellings) . ')' : 'AND x.parent = 0';
        $terms = $wpdb->get_results(
            "SELECT t.*, x.* FROM $wpdb->terms t JOIN $wpdb->term_taxonomy x ON x.term_id = t.term_id
            WHERE x.taxonomy = " . Database::literal($this->name) . '
            AND (t.slug IN (' . Database::literals($slugs) . ") $alternative) ORDER BY x.parent, t.term_id",
        );
        // Saving the post would read each of these again, one query at a time.
        update_term_cache($terms);
        $candidates = [];
        foreach ($terms as $term) {
            $termId = (int) $term->term_id;
            if (Polylang::termIn($this->language, $termId) === $termId) {
                $candidates[$termId] = TermName::fromStored($term->name);
            }
        }
        return $candidates;
    }
}
