<?php

declare(strict_types=1);

namespace YhaBridge\Hooks;

/** Reads a hook's arguments as the types that a callback declares, where they can mean only one thing. */
final class Arguments
{
    /**
     * @param list<mixed> $given
     * @return ?list<mixed> Null when one of them is of no use.
     */
    public static function forParametersOf(\Closure $callback, array $given): ?array
    {
        foreach ((new \ReflectionFunction($callback))->getParameters() as $at => $parameter) {
            if ($at >= count($given) && $parameter->isOptional()) {
                break;
            }
            $given[$at] ??= null;
            $type = $parameter->getType();
            if ($type === null || ($given[$at] === null && $type->allowsNull())) {
                continue;
            }
            $given[$at] = self::asOneOf(explode('|', ltrim((string) $type, '?')), $given[$at]);
            if ($given[$at] === null) {
                return null;
            }
        }
        return $given;
    }

    /** @param list<string> $types */
    private static function asOneOf(array $types, mixed $value): mixed
    {
        $own = is_object($value) ? 'object' : get_debug_type($value);
        $fits = static fn (string $type): bool => $type === 'mixed' || $type === $own || $value instanceof $type;
        if (array_filter($types, $fits)) {
            return $value;
        }
        return array_reduce($types, static fn (mixed $read, string $type) => $read ?? self::convert($value, $type));
    }

    private static function convert(mixed $value, string $type): mixed
    {
        return match ($type) {
            'int' => self::id($value),
            'bool' => (bool) $value,
            'string' => is_numeric($value) || $value instanceof \Stringable ? (string) $value : null,
            \WP_Post::class => self::post($value),
            default => null,
        };
    }

    /** Core takes a post, a database row or a number in a string wherever it takes an id. */
    private static function id(mixed $value): ?int
    {
        $id = is_object($value) ? $value->ID ?? null : $value;
        return is_numeric($id) ? (int) $id : null;
    }

    private static function post(mixed $value): ?\WP_Post
    {
        // Given no id, core would answer with the post of the current page.
        $id = self::id($value);
        return $id > 0 ? get_post($id) : null;
    }
}
