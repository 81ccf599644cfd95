import { spawnSync } from 'node:child_process';
import type { Step, Suite } from '../run.ts';

const MAVEN = 'mvn --batch-mode --no-transfer-progress';

// The examples run on the built jars, so the tests come last.
const steps: Step[] = [
  [`${MAVEN} --quiet fmt:check install -DskipTests`, 'packages/sdk-java'],
  [`${MAVEN} --quiet package`, 'examples/scala'],
  [`${MAVEN} surefire:test "-Dtest=*Test,*IT"`, 'packages/sdk-java'],
];

function majorVersion(command: string): number {
  const { status, stdout } = spawnSync(command, { shell: true, encoding: 'utf8' });
  return status === 0 ? Number(stdout.match(/(?:javac|Java version:) (\d+)/)?.[1] ?? 0) : 0;
}

function missing(): string | undefined {
  if (majorVersion('javac -version') < 17)
    return 'needs JDK 17 or later (on Debian, `default-jdk-headless`).';
  const mavensJava = majorVersion('mvn --version');
  if (mavensJava === 0) return 'needs Maven (on Debian, `maven`).';
  return mavensJava < 17
    ? `needs JAVA_HOME to name JDK 17 or later: Maven runs on ${mavensJava}.`
    : undefined;
}

const suites: Suite[] = [{ name: 'java', missing, steps }];

export default suites;
