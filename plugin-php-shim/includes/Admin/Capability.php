<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

enum Capability: string
{
    case Desk = 'edit_others_posts';
    case Settings = 'manage_options';

    public function isHeld(): bool
    {
        return current_user_can($this->value);
    }
}
