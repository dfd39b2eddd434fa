<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Ledger\Row;
use YhaBridge\Media\Captions;
use YhaBridge\Media\FeaturedImage;
use YhaBridge\Media\MediaPlan;
use YhaBridge\Media\StoryMedia;
use YhaBridge\Media\ThemeFields;
use YhaBridge\Merge\Text;
use YhaBridge\Terms\StoryTerms;
use YhaBridge\Terms\TermPlan;
use YhaBridge\Terms\WantedTerms;
use YhaBridge\Wording\RemovedNames;

/** The post as the agency would have it, before any editor's changes are taken into account. */
final class AgencyPost
{
    public readonly Text $text;
    /** @var array<string, mixed> */
    public readonly array $meta;
    /** @var array<string, mixed> Arguments of `wp_insert_post`, after the site's filter. */
    public readonly array $data;

    public readonly TermPlan $terms;
    private readonly MediaPlan $media;
    /** @var array<string, mixed> */
    private readonly array $mediaFields;
    /** @var array<string, string> */
    private readonly array $mediaMeta;

    /** @param array<string, mixed> $creationData */
    public function __construct(StoryWrite $write, Row $row, ?\WP_Post $post, array $creationData = [])
    {
        $new = $write->creation;
        $removed = new RemovedNames($row->removedNames);
        $this->terms = $post === null
            ? StoryTerms::forNewPost($row, $write->terms, $new->postType, $new->extraCategories, $new->extraTags)
            : StoryTerms::forPost($row, self::withoutNewTagsNaming($removed, $write->terms, $row), $post);
        $target = $post ?? $new->postType;
        $this->media = StoryMedia::plan($write->no, $write->media, $target, $row->embargo()->at);
        $shownCaption = $post ? Captions::of($post->ID, FeaturedImage::stored($post->ID))['caption'] ?? '' : '';
        $bringsName = $post && $removed->returnWith($this->media->leadCaption, $shownCaption);
        $themeFields = $post ? [] : ThemeFields::ofNewPost($write->mediaMeta, $this->media);
        $this->mediaFields = $bringsName ? [] : array_replace_recursive($this->media->fields, $themeFields);
        $this->mediaMeta = $write->mediaMeta;

        $parts = [$this->media->around($write->text->body), wp_kses_post($write->text->closing)];
        $this->data = apply_filters('yha_bridge_post_data', [
            'post_title' => wp_kses_data($write->text->title),
            'post_excerpt' => wp_kses_post($write->text->excerpt),
            'post_content' => implode("\n\n", array_filter($parts, static fn (string $part): bool => $part !== '')),
            'meta_input' => $write->meta,
        ] + $creationData, $write->no, $post);

        $fields = [$this->data['post_title'], $this->data['post_excerpt'], $this->data['post_content']];
        $this->text = new Text(...array_map(self::storable(...), $fields));
        $this->meta = $this->data['meta_input'] ?? [];
    }

    /**
     * @param array<string, mixed> $fields
     * @return array<string, mixed>
     */
    public function withTermsAndMedia(array $fields): array
    {
        return array_replace_recursive($fields, $this->terms->fields, $this->mediaFields);
    }

    /** @return array<string, mixed> What the bridge is told besides the outcome. */
    public function attachTo(int $postId): array
    {
        $report = StoryMedia::attach($this->media, $postId);
        ThemeFields::afterWrite($postId, $this->mediaMeta);
        return $report;
    }

    private static function withoutNewTagsNaming(RemovedNames $removed, WantedTerms $terms, Row $row): WantedTerms
    {
        // Agencies often send their tags in lower case.
        $isAllowed = static fn (string $tag): bool => isset($row->terms['tagIds'][$tag])
            || !$removed->returnWith(mb_convert_case($tag, MB_CASE_TITLE_SIMPLE));
        $tags = array_values(array_filter($terms->tags, $isAllowed));
        return new WantedTerms(...compact('tags') + get_object_vars($terms));
    }

    /** An old table with three-byte characters refuses a post that has an emoji. */
    private static function storable(string $html): string
    {
        global $wpdb;
        $isNarrow = in_array($wpdb->get_col_charset($wpdb->posts, 'post_content'), ['utf8', 'utf8mb3'], true);
        return $isNarrow ? wp_encode_emoji($html) : $html;
    }
}
