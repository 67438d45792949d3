CREATE TABLE `calls` (
	`run_id` text NOT NULL,
	`task_id` text NOT NULL,
	`attempt` integer NOT NULL,
	`role` text NOT NULL,
	`round` integer NOT NULL,
	`agent` text NOT NULL,
	`input_tokens` integer,
	`cached_tokens` integer,
	`output_tokens` integer,
	`cost_usd` real,
	`cost_estimated` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`run_id`, `task_id`, `attempt`, `role`, `round`)
);
--> statement-breakpoint
CREATE TABLE `commands` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`run_id` text NOT NULL,
	`command` text NOT NULL,
	`handled` integer NOT NULL,
	`refusal` text,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`run_id` text NOT NULL,
	`task_id` text,
	`type` text NOT NULL,
	`data` text NOT NULL,
	`at` integer NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `events_by_run` ON `events` (`run_id`,`id`);--> statement-breakpoint
CREATE TABLE `facts` (
	`run_id` text NOT NULL,
	`tree` text NOT NULL,
	`key` text NOT NULL,
	`parent` text NOT NULL,
	`facts` text NOT NULL,
	PRIMARY KEY(`run_id`, `tree`, `key`, `parent`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `inputs` (
	`run_id` text PRIMARY KEY NOT NULL,
	`plan` blob NOT NULL,
	`attached` text NOT NULL,
	`guidance` text NOT NULL,
	`steering` text NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `locks` (
	`name` text PRIMARY KEY NOT NULL,
	`holder` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `runs` (
	`id` text PRIMARY KEY NOT NULL,
	`repository` text NOT NULL,
	`checkout` text NOT NULL,
	`started_on` text,
	`plan` text NOT NULL,
	`branch` text NOT NULL,
	`base` text NOT NULL,
	`base_commit` text NOT NULL,
	`tip` text,
	`pull_request` text,
	`flags` text NOT NULL,
	`state` text NOT NULL,
	`snapshot` text NOT NULL,
	`snapshot_version` integer NOT NULL,
	`epoch` integer NOT NULL,
	`owner` text,
	`lease_until` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `runs_by_repository` ON `runs` (`repository`);--> statement-breakpoint
CREATE TABLE `tasks` (
	`run_id` text NOT NULL,
	`id` text NOT NULL,
	`position` integer,
	`spec` text NOT NULL,
	`state` text NOT NULL,
	`snapshot` text NOT NULL,
	`snapshot_version` integer NOT NULL,
	`updated_at` integer NOT NULL,
	PRIMARY KEY(`run_id`, `id`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `waits` (
	`agent` text PRIMARY KEY NOT NULL,
	`reason` text NOT NULL,
	`message` text NOT NULL,
	`until` integer NOT NULL,
	`strikes` integer NOT NULL
);
