CREATE TABLE `shipments` (
	`run_id` text PRIMARY KEY NOT NULL,
	`floor` text NOT NULL,
	`flags` text,
	`grouping` text,
	`synced` text,
	`problem` text,
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `slices` (
	`run_id` text NOT NULL,
	`id` text NOT NULL,
	`state` text NOT NULL,
	`snapshot` text NOT NULL,
	`snapshot_version` integer NOT NULL,
	PRIMARY KEY(`run_id`, `id`),
	FOREIGN KEY (`run_id`) REFERENCES `runs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `proposals` ADD `base` text;