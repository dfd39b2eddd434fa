<?php

declare(strict_types=1);

namespace YhaBridge\Terms;

use WP_Post;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;

/** Works out a story's terms. Terms are public, so none is created while an embargo lasts. */
final class StoryTerms
{
    private const FIELDS = ['category' => 'post_category', 'post_tag' => 'tags_input'];

    /** @var array<string, mixed> */
    private array $after = [];
    /** @var array<string, mixed> */
    private array $fields = [];
    private bool $waits = false;

    /** @param array<string, mixed> $before The record of the last write. */
    private function __construct(
        private readonly Row $row,
        private readonly ?WP_Post $post,
        private readonly array $before,
    ) {
    }

    /**
     * @param list<int> $extraCategories
     * @param list<string> $extraTags
     */
    public static function forNewPost(
        Row $row,
        WantedTerms $terms,
        string $postType,
        array $extraCategories,
        array $extraTags,
    ): TermPlan {
        return (new self($row, null, []))->build($terms, $postType, $extraCategories, $extraTags);
    }

    public static function forPost(Row $row, WantedTerms $terms, WP_Post $post): TermPlan
    {
        $planner = new self($row, $post, $row->terms);
        return $planner->build($terms, $post->post_type, [], $planner->before['waiting']['extraTags'] ?? []);
    }

    /** Creates and applies the terms that waited for the post's embargo. */
    public static function release(Row $row): void
    {
        $waiting = $row->terms['waiting'] ?? null;
        if ($waiting === null) {
            return;
        }
        $plan = self::forPost($row, new WantedTerms(...$waiting['terms']), get_post($row->postId));
        foreach ($plan->fields['tax_input'] ?? [] as $taxonomy => $termIds) {
            wp_set_object_terms($row->postId, $termIds, $taxonomy);
        }
        foreach (self::FIELDS as $taxonomy => $field) {
            if (isset($plan->fields[$field])) {
                wp_set_object_terms($row->postId, $plan->fields[$field], $taxonomy);
            }
        }
        $row->terms = $plan->record;
        Ledger::save($row);
    }

    /**
     * @param list<int> $extraCategories
     * @param list<string> $extraTags
     */
    private function build(WantedTerms $terms, string $postType, array $extraCategories, array $extraTags): TermPlan
    {
        $byField = $this->idsByField($terms->byField, $postType);
        foreach (array_diff_key($byField, self::FIELDS) as $taxonomy => $termIds) {
            $this->select($taxonomy, $termIds, []);
        }
        if (is_object_in_taxonomy($postType, 'category')) {
            $categories = new Taxonomy('category', $this->post);
            $extra = array_values(array_filter($extraCategories, $categories->has(...)));
            $this->select('category', [$this->categoryId($terms, $categories), ...$byField['category'] ?? []], $extra);
        }
        if (is_object_in_taxonomy($postType, 'post_tag')) {
            // A name keeps the term that it first had: an editor may since have renamed or deleted that term.
            $this->after['tagIds'] = $this->ids('post_tag', $terms->tags, $this->before['tagIds'] ?? []);
            $extraIds = $this->ids('post_tag', $extraTags);
            $extraTags = array_values(array_diff($extraTags, array_keys($extraIds)));
            $tagIds = [...array_values($this->after['tagIds']), ...$byField['post_tag'] ?? []];
            $this->select('post_tag', $tagIds, array_values($extraIds));
        }
        if ($this->waits) {
            $this->after['waiting'] = ['terms' => get_object_vars($terms), 'extraTags' => $extraTags];
        }
        return new TermPlan($this->fields, $this->after);
    }

    private function categoryId(WantedTerms $terms, Taxonomy $categories): int
    {
        if ($categories->has($terms->categoryId)) {
            return $terms->categoryId;
        }
        $name = $terms->category;
        if ($name !== null) {
            $id = $categories->find([$name])[$name] ?? null;
            $id ??= $terms->createCategory ? $this->create($categories, $name) : null;
            if ($id !== null) {
                return $id;
            }
        }
        $fallback = $terms->defaultCategoryId;
        return $categories->has($fallback) ? $fallback : (int) get_option('default_category');
    }

    /**
     * @param array<string, list<string>> $namesByTaxonomy
     * @return array<string, list<int>> Only the taxonomies that the post type has.
     */
    private function idsByField(array $namesByTaxonomy, string $postType): array
    {
        $ids = [];
        foreach ($namesByTaxonomy as $taxonomy => $names) {
            if (is_object_in_taxonomy($postType, (string) $taxonomy)) {
                $ids[$taxonomy] = array_values($this->ids($taxonomy, $names));
            }
        }
        return $ids;
    }

    /**
     * @param list<string> $names
     * @param array<string, int> $known
     * @return array<string, int>
     */
    private function ids(string $taxonomyName, array $names, array $known = []): array
    {
        $taxonomy = new Taxonomy($taxonomyName, $this->post);
        $known += $taxonomy->find(array_values(array_diff($names, array_keys($known))));
        $ids = [];
        foreach ($names as $name) {
            $ids[$name] = $known[$name] ?? $this->create($taxonomy, $name);
        }
        return array_filter($ids);
    }

    private function create(Taxonomy $taxonomy, string $name): ?int
    {
        if ($this->row->embargo()->forbidsPublishing()) {
            $this->waits = true;
            return null;
        }
        return $taxonomy->create($name);
    }

    /**
     * @param list<int> $agency
     * @param list<int> $extra
     */
    private function select(string $taxonomy, array $agency, array $extra): void
    {
        $translated = (new Taxonomy($taxonomy, $this->post))->translated(...);
        [$agency, $extra] = [array_map($translated, $agency), array_map($translated, $extra)];
        $current = $this->currentIds($taxonomy);
        $last = new Selection(...($this->before[$taxonomy] ?? [$this->assumedTerms($current, $agency)]));
        $selection = $last->next($current, $agency, $extra);
        $this->after[$taxonomy] = get_object_vars($selection);
        if ($selection->terms === $current) {
            return;
        }
        if ($this->post !== null) {
            $this->fields['meta_input'][Corrections::META_KEY] ??= Corrections::of($this->post->ID);
            $this->fields['meta_input'][Corrections::META_KEY][] = [
                'taxonomy' => $taxonomy,
                'added' => array_values(array_diff($selection->terms, $current)),
                'removed' => array_values(array_diff($current, $selection->terms)),
            ];
        }
        if (isset(self::FIELDS[$taxonomy])) {
            $this->fields[self::FIELDS[$taxonomy]] = $selection->terms;
        } else {
            $this->fields['tax_input'][$taxonomy] = $selection->terms;
        }
    }

    /**
     * The terms that we take as our last write, when the ledger has no record of one.
     *
     * @param list<int> $current
     * @param list<int> $agency
     * @return list<int>
     */
    private function assumedTerms(array $current, array $agency): array
    {
        // Nothing is known of the post's past, so every difference from the agency's terms may be an editor's.
        if ($this->post !== null && $this->before === [] && $this->row->base === null) {
            return $agency;
        }
        // A post whose creation was cut short may have been given the default category.
        return array_values(array_intersect($current, [...$agency, (int) get_option('default_category')]));
    }

    /** @return list<int> */
    private function currentIds(string $taxonomy): array
    {
        $terms = $this->post === null ? [] : (get_the_terms($this->post, $taxonomy) ?: []);
        return Selection::sorted(array_column($terms, 'term_id'));
    }
}
