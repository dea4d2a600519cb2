#!/usr/bin/env node
// The `parlour` command. A static import would load all of the program's packages before these
// checks ran, and on the wrong Node one of those would crash first.
import { checkNodeVersion } from './node-version.js';
import { checkSqliteDriver } from './sqlite-driver.js';

checkNodeVersion();
checkSqliteDriver();
import('../dist/cli.js');
