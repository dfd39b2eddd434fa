<?php

declare(strict_types=1);

namespace YhaBridge\Hooks;

/**
 * Every callback of the plugin is hooked through this class. Any plugin may fire a core hook, with arguments that are
 * missing or of another type, and that must not end the request. So a callback declares the types that it needs:
 * it gets its arguments as those types, or it is left out.
 *
 * A callback is not typed as `callable` here, since that would load its class on every request.
 */
final class Hook
{
    /**
     * @param array{class-string, string}|string|\Closure $callback
     * @return \Closure What `remove_filter` takes.
     */
    public static function filter(string $hook, array|string|\Closure $callback, int $priority = 10): \Closure
    {
        $listener = static function (mixed ...$given) use ($callback): mixed {
            try {
                return $callback(...$given);
            } catch (\TypeError $fault) {
                return self::callConverted($callback, $given, $fault);
            }
        };
        add_filter($hook, $listener, $priority, PHP_INT_MAX);
        return $listener;
    }

    /** @param array{class-string, string}|string|\Closure $callback */
    public static function action(string $hook, array|string|\Closure $callback, int $priority = 10): \Closure
    {
        return self::filter($hook, $callback, $priority);
    }

    /**
     * Hooks the callback for as long as `$work` runs.
     *
     * @template T
     * @param callable(): T $work
     * @return T
     */
    public static function during(string $hook, \Closure $callback, int $priority, callable $work): mixed
    {
        $listener = self::filter($hook, $callback, $priority);
        try {
            return $work();
        } finally {
            remove_filter($hook, $listener, $priority);
        }
    }

    /** @param list<mixed> $given */
    private static function callConverted(callable $callback, array $given, \TypeError $fault): mixed
    {
        $value = $given[0] ?? null;
        $converted = Arguments::forParametersOf($callback(...), $given);
        if ($converted === null) {
            return $value;
        }
        if ($converted === $given) {
            // The arguments were right, so the callback did start, and the fault is a real one.
            throw $fault;
        }
        $result = $callback(...$converted);
        return $result === $converted[0] ? $value : $result;
    }
}
