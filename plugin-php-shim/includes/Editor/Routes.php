<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use DateTimeImmutable;
use WP_Error;
use WP_REST_Request;
use YhaBridge\Changes\Settlement;
use YhaBridge\Guards\UsageNote;
use YhaBridge\Ledger\EarlierBases;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Ledger\Row;
use YhaBridge\Link\Bridge;
use YhaBridge\Merge\Choice;
use YhaBridge\Merge\Text;
use YhaBridge\Posts\SaveFailure;
use YhaBridge\Write\Decisions;

/** `yha-haber/v1/editor/…`. Each route takes a story's `no` and answers with its facts, except `merge` and `record`. */
final class Routes
{
    private const TEXT = ['type' => 'string', 'required' => true];
    private const LOCAL_TIME = 'Y-m-d\TH:i';

    public static function register(): void
    {
        self::add('GET', 'story', Permissions::edit(...), self::show(...), []);
        $record = static fn (WP_REST_Request $request): array => Record::of(Ledger::find($request['no']));
        self::add('GET', 'record', Permissions::readRecord(...), $record, []);

        self::action('resolve', Permissions::edit(...), self::onPost(self::resolve(...)), [
            'collision' => self::TEXT,
            'choice' => self::TEXT + ['enum' => array_column(Choice::cases(), 'value')],
        ]);
        self::action('confirm-figures', Permissions::edit(...), self::confirmWording(...), [
            'ids' => ['type' => 'array', 'items' => ['type' => 'string'], 'required' => true],
        ]);
        self::action('seen', Permissions::edit(...), self::onPost(self::markSeen(...)), ['id' => self::TEXT]);
        foreach (['freeze' => true, 'unfreeze' => false] as $name => $isFrozen) {
            $set = static fn (Row $row, \WP_Post $post) => Settlement::setFrozen($row, $post, $isFrozen);
            self::action($name, Permissions::decide(...), self::onPost($set));
        }
        $text = array_fill_keys(Text::FIELDS, self::TEXT);
        self::add('POST', 'merge', Permissions::edit(...), self::locked(self::preview(...)), $text);
        self::action('embargo', Permissions::decide(...), self::setEmbargo(...), ['at' => self::TEXT]);
        self::action('reimport', Permissions::decide(...), self::reimport(...));
        self::action('override', Permissions::overrule(...), fn (Row $row) => Decisions::overrideEmbargo($row->no));
        self::action('revive', Permissions::overrule(...), fn (Row $row) => Decisions::revive($row->no));
    }

    /** @return array<string, mixed> The panel asks only while its tab is in view, and shows a new usage note at once. */
    private static function show(WP_REST_Request $request): array
    {
        $row = Ledger::find($request['no']);
        UsageNote::markShown($row);
        return StoryFacts::of($row);
    }

    /** @param callable(Row, WP_REST_Request): ?WP_Error $work */
    private static function action(string $name, callable $isAllowed, callable $work, array $arguments = []): void
    {
        $answer = static fn (Row $row, WP_REST_Request $request): array|WP_Error
            => $work($row, $request) ?? StoryFacts::of(Ledger::find($row->no));
        self::add('POST', $name, $isAllowed, self::locked($answer), $arguments);
    }

    /** @param callable(Row, WP_REST_Request): (array|WP_Error) $answer */
    private static function locked(callable $answer): \Closure
    {
        return static function (WP_REST_Request $request) use ($answer): array|WP_Error {
            try {
                return Lock::run($request['no'], static fn () => $answer(Ledger::find($request['no']), $request));
            } catch (LockTimeout | SaveFailure $failure) {
                return new WP_Error('not_saved', $failure->getMessage(), ['status' => 503]);
            }
        };
    }

    private static function add(string $method, string $name, callable $isAllowed, callable $answer, array $args): void
    {
        register_rest_route('yha-haber/v1', "editor/$name", [
            'methods' => $method,
            'args' => ['no' => self::TEXT] + $args,
            'callback' => $answer,
            'permission_callback' => static function (WP_REST_Request $request) use ($isAllowed): bool|WP_Error {
                $row = is_string($request['no']) ? Ledger::find($request['no']) : null;
                if ($row === null && current_user_can('edit_others_posts')) {
                    $message = __('This site has no story with that number.', 'yha-bridge');
                    return new WP_Error('unknown_story', $message, ['status' => 404]);
                }
                return $row !== null && $isAllowed($row);
            },
        ]);
    }

    /** @param callable(Row, \WP_Post, WP_REST_Request): ?WP_Error $work */
    private static function onPost(callable $work): \Closure
    {
        return static function (Row $row, WP_REST_Request $request) use ($work): ?WP_Error {
            $post = $row->post();
            if ($post === null || $row->base === null || $row->cancelled) {
                $message = __('This story was cancelled or deleted, so there is nothing to settle.', 'yha-bridge');
                return new WP_Error('story_gone', $message, ['status' => 409]);
            }
            return $work($row, $post, $request);
        };
    }

    private static function resolve(Row $row, \WP_Post $post, WP_REST_Request $request): ?WP_Error
    {
        return Settlement::choose($row, $post, $request['collision'], Choice::from($request['choice']));
    }

    private static function markSeen(Row $row, \WP_Post $post, WP_REST_Request $request): ?WP_Error
    {
        return Settlement::markSeen($row, $post, $request['id']);
    }

    private static function confirmWording(Row $row, WP_REST_Request $request): void
    {
        Settlement::confirmWording($row, $request['ids']);
    }

    /** @return array{merged: ?array<string, string>} Null when something collides, which only a save can record. */
    private static function preview(Row $row, WP_REST_Request $request): array
    {
        $post = $row->base ? $row->post() : null;
        $merge = $post ? MergedSave::preview($row, $post, Text::fromArray($request->get_params())) : null;
        $isClean = $merge?->base->equals($row->base);
        return ['merged' => $isClean ? $merge->text->toArray() + ['seen' => EarlierBases::token($row->base)] : null];
    }

    private static function setEmbargo(Row $row, WP_REST_Request $request): ?WP_Error
    {
        $given = sanitize_text_field($request['at']);
        $at = DateTimeImmutable::createFromFormat('!' . self::LOCAL_TIME, $given, wp_timezone());
        // PHP would roll 30 February over into March.
        if ($at === false || $at->format(self::LOCAL_TIME) !== $given) {
            $message = __('Give a date and time in the site\'s time zone, such as 2026-10-07T14:00.', 'yha-bridge');
            return new WP_Error('bad_time', $message, ['status' => 400]);
        }
        return Decisions::setEmbargo($row->no, $at->getTimestamp());
    }

    /**
     * An existing post gets the agency's text again. For one that an editor removed, the bridge is asked to import it
     * anew.
     */
    private static function reimport(Row $row): ?WP_Error
    {
        $post = $row->post();
        if ($post && $post->post_status !== 'trash' && $row->agency && !$row->cancelled) {
            Settlement::startOver($row, $post);
            return null;
        }
        $result = Decisions::reimport($row->no) ?? Bridge::call('admin/stories/import', ['no' => $row->no]);
        return is_wp_error($result) ? $result : null;
    }
}
