/** What every suite shares: options, timing with JMH, and the report. */
@NullMarked
package dev.brume.benchmarks.harness;

import org.jspecify.annotations.NullMarked;
