<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

enum Screen: string
{
    case Stories = 'stories';
    case Photos = 'photos';
    case Report = 'report';
    case Deliveries = 'deliveries';
    case Sources = 'sources';
    case Setup = 'setup';
    case Settings = 'settings';
    case Upkeep = 'upkeep';

    public function title(): string
    {
        return match ($this) {
            self::Stories => __('Stories', 'yha-bridge'),
            self::Photos => __('Photos', 'yha-bridge'),
            self::Report => __('Report', 'yha-bridge'),
            self::Deliveries => __('Deliveries', 'yha-bridge'),
            self::Sources => __('Sources', 'yha-bridge'),
            self::Setup => __('Set-up', 'yha-bridge'),
            self::Settings => __('Settings', 'yha-bridge'),
            self::Upkeep => __('Upkeep', 'yha-bridge'),
        };
    }

    public function capability(): Capability
    {
        return match ($this) {
            self::Stories => Capability::Wire,
            self::Photos, self::Report, self::Deliveries => Capability::Desk,
            self::Sources, self::Setup, self::Settings, self::Upkeep => Capability::Settings,
        };
    }

    public function slug(): string
    {
        return $this === self::Stories ? 'yha-bridge' : "yha-bridge-$this->value";
    }

    public function url(): string
    {
        return admin_url("admin.php?page={$this->slug()}");
    }
}
