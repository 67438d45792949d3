CREATE TABLE `outbox` (
	`id` text PRIMARY KEY NOT NULL,
	`run_id` text NOT NULL,
	`hook` text NOT NULL,
	`news` text NOT NULL,
	`provisional` integer NOT NULL,
	`tries` integer NOT NULL,
	`due_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `outbox_by_time` ON `outbox` (`due_at`);--> statement-breakpoint
CREATE TABLE `projects` (
	`name` text PRIMARY KEY NOT NULL,
	`checkout` text NOT NULL,
	`repository` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `projects_repository_unique` ON `projects` (`repository`);--> statement-breakpoint
CREATE TABLE `proposals` (
	`id` text PRIMARY KEY NOT NULL,
	`project` text NOT NULL,
	`spec` text NOT NULL,
	`state` text NOT NULL,
	`answer` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `receipts` (
	`token_id` text NOT NULL,
	`key` text NOT NULL,
	`request` text NOT NULL,
	`made_id` text NOT NULL,
	PRIMARY KEY(`token_id`, `key`)
);
--> statement-breakpoint
CREATE TABLE `servers` (
	`holder` text NOT NULL,
	`limits` text NOT NULL,
	`url` text
);
--> statement-breakpoint
CREATE TABLE `tickets` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`repository` text NOT NULL,
	`holder` text NOT NULL,
	`turn` integer NOT NULL,
	`granted` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text,
	`hash` text NOT NULL,
	`access` text NOT NULL,
	`project` text,
	`created_at` integer NOT NULL,
	`revoked_at` integer,
	`expires_at` integer
);
--> statement-breakpoint
CREATE TABLE `baselines` (
	`run_id` text PRIMARY KEY NOT NULL,
	`commit` text NOT NULL,
	`tally` text NOT NULL,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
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
CREATE INDEX `calls_by_time` ON `calls` (`at`);--> statement-breakpoint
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
	`mode` text DEFAULT 'plan' NOT NULL,
	`branch` text NOT NULL,
	`base` text NOT NULL,
	`base_commit` text NOT NULL,
	`tip` text,
	`pull_request` text,
	`pinned` integer NOT NULL,
	`handover` text,
	`callback_url` text,
	`hooks` text NOT NULL,
	`flags` text NOT NULL,
	`state` text NOT NULL,
	`snapshot` text NOT NULL,
	`snapshot_version` integer NOT NULL,
	`epoch` integer NOT NULL,
	`owner` text,
	`lease_until` integer NOT NULL,
	`busy_ms` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `runs_by_repository` ON `runs` (`repository`);--> statement-breakpoint
CREATE INDEX `runs_by_state` ON `runs` (`state`);--> statement-breakpoint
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
