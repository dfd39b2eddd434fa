<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Ledger\Entries;
use YhaBridge\Ledger\Journal;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Ledger\Row;
use YhaBridge\Link\Bridge;

/**
 * One request's actions on the desk: `stories/act` in bridge/src/protocol/admin/acting.ts. The bridge decides each,
 * and is first told what it may not have heard of. Editors take turns, a story at a time, so that whoever is second
 * is judged by what the first did, to a near-copy too.
 */
final class Acting
{
    private const TURN = 'desk:turn';
    private const UNCHECKED = 'unchecked';
    private const NO_ANSWER = ['bridge_unreachable', 'not_the_bridge'];

    /** @var array<string, true> The journal's lines that the bridge has been given, by id. */
    private array $told = [];
    /** Once the bridge has failed to answer, the other stories do not each wait for it. */
    private ?\WP_Error $outage = null;

    private function __construct(private readonly string $action)
    {
    }

    /**
     * @param array{action: string, stories: list<array<string, mixed>>} $payload
     * @return list<array<string, mixed>>
     */
    public static function act(array $payload): array
    {
        return array_map((new self($payload['action']))->inTurn(...), $payload['stories']);
    }

    /**
     * @param array<string, mixed> $story
     * @return array<string, mixed>
     */
    private function inTurn(array $story): array
    {
        try {
            $verdict = Lock::run(self::TURN, fn () => Lock::run($story['no'], fn () => $this->settle($story)));
        } catch (LockTimeout) {
            $verdict = PostActions::busy();
        }
        return ['no' => $story['no']] + $verdict;
    }

    /**
     * @param array<string, mixed> $story
     * @return array<string, mixed>
     */
    private function settle(array $story): array
    {
        $row = Ledger::find($story['no']);
        $post = isset(PostActions::OUTCOMES[$this->action]) ? $row?->post() : null;
        $obstacle = $post ? PostActions::obstacle($this->action, $row, $post) : $this->obstacleWithoutPost();
        if ($obstacle !== null) {
            return PostActions::refused($obstacle);
        }
        $isAsked = $this->outage === null;
        $decision = $this->outage ?? $this->askBridge($story, $row);
        if (!is_wp_error($decision)) {
            return $decision->outcome === 'allowed'
                ? PostActions::carryOut($this->action, $row, isNoteRead: true)
                : (array) $decision;
        }
        $this->outage = $decision->get_error_data()['status'] >= 500 ? $decision : null;
        // Where there is no post, the bridge acts by itself, and may have done so before its answer was lost.
        if ($isAsked && $post === null && in_array($decision->get_error_code(), self::NO_ANSWER, true)) {
            return ['outcome' => 'unanswered'];
        }
        $isForGood = $this->action === 'dismiss' && !EMPTY_TRASH_DAYS;
        if ($this->outage === null || $post === null || $isForGood) {
            return PostActions::refused($decision->get_error_message());
        }
        // A post can be published or trashed in WordPress without the bridge, and so it can here.
        return in_array(self::UNCHECKED, $story['answered'] ?? [], true)
            ? PostActions::carryOut($this->action, $row, isNoteRead: false)
            : ['outcome' => 'question', 'questions' => [['id' => self::UNCHECKED, 'kind' => 'unchecked']]];
    }

    /** The bridge makes a picked story's post, so the user's right to publish is checked here. */
    private function obstacleWithoutPost(): ?string
    {
        $isAllowed = $this->action !== 'publish' || current_user_can('publish_posts');
        return $isAllowed ? null : __('You are not allowed to publish it.', 'yha-bridge');
    }

    /** @param array<string, mixed> $story */
    private function askBridge(array $story, ?Row $row): \stdClass|\WP_Error
    {
        $lines = array_values(array_filter(Journal::oldest(), fn (\stdClass $line) => !isset($this->told[$line->id])));
        $numbers = array_values(array_unique([$story['no'], ...array_column($lines, 'no')]));
        $editors = array_filter(array_map('get_userdata', $row->editors ?? []));
        $named = static fn (\WP_User $user): array => ['id' => $user->ID, 'name' => $user->display_name];
        $decision = Bridge::call('admin/stories/decide', [
            'action' => $this->action,
            'story' => $story,
            'onSite' => ['editors' => array_values(array_map($named, $editors)), 'hasTrash' => (bool) EMPTY_TRASH_DAYS],
            'unheard' => ['lines' => $lines, 'entries' => Entries::of($numbers)],
        ]);
        if (!is_wp_error($decision)) {
            $this->told += array_fill_keys(array_column($lines, 'id'), true);
        }
        return $decision;
    }
}
