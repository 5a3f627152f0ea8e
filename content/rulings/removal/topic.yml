title: Targets, removal and protection
description: What hexproof, ward, protection and indestructible stop, and what gets past them.
order: 7
