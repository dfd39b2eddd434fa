<?php

declare(strict_types=1);

namespace YhaBridge\Write;

/**
 * Core recounts a term by reading all of its posts, several times a save. Here it is done once a batch, and a
 * large term, whose count may lag by a few without harm, is left to WP-Cron.
 */
final class TermCounts
{
    private const EVENT = 'yha_bridge_count_term';
    private const LARGE_TERM_POSTS = 2000;

    /**
     * @template T
     * @param callable(): T $work
     * @return T
     */
    public static function after(callable $work): mixed
    {
        wp_defer_term_counting(true);
        $result = $work();

        $hasCoreCounter = static fn (\WP_Taxonomy $taxonomy): bool => empty($taxonomy->update_count_callback);
        $taxonomies = array_filter([get_taxonomy('category'), get_taxonomy('post_tag')], $hasCoreCounter);
        self::setCounter($taxonomies, self::countSmallTerms(...));
        wp_defer_term_counting(false);
        self::setCounter($taxonomies, '');
        return $result;
    }

    /** @param list<\WP_Taxonomy> $taxonomies */
    private static function setCounter(array $taxonomies, \Closure|string $counter): void
    {
        foreach ($taxonomies as $taxonomy) {
            $taxonomy->update_count_callback = $counter;
        }
    }

    /** @param list<int> $termTaxonomyIds */
    private static function countSmallTerms(array $termTaxonomyIds, \WP_Taxonomy $taxonomy): void
    {
        global $wpdb;
        $ids = implode(', ', array_map(intval(...), $termTaxonomyIds));
        $sql = "SELECT term_taxonomy_id FROM $wpdb->term_taxonomy WHERE term_taxonomy_id IN ($ids) AND count > %d";
        $large = $wpdb->get_col($wpdb->prepare($sql, self::LARGE_TERM_POSTS));
        foreach ($large as $id) {
            // Core drops an event that is already scheduled.
            wp_schedule_single_event(time() + MINUTE_IN_SECONDS, self::EVENT, [[(int) $id], $taxonomy->name]);
        }
        _update_post_term_count(array_diff($termTaxonomyIds, $large), $taxonomy);
    }
}
