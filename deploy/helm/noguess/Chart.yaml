apiVersion: v2
name: noguess
description: Minesweeper boards that never force a guess
type: application
version: 2.0.0
appVersion: "2.0.0"
kubeVersion: ">=1.27.0-0"
