import type { ProjectDirectory } from '../project-directory.js'
import { toArgumentPatterns, type Ecosystem, type Toolchain } from '../project.js'
import { parseVersionNumber, findPinnedVersion } from '../versions.js'

const LONG_TERM_RELEASES = [17, 21, 25]
/** Temurin has only these releases below 16. */
const OLD_TEMURIN_RELEASES = [8, 11]
/** The oldest JDK that is preinstalled on the hosted runner. */
const OLDEST_RUNNER_RELEASE = 11

/** `1.8` is 8. */
const parseMajorVersion = (text?: string): string | undefined =>
  parseVersionNumber(text?.replace(/^1[._]/, ''))?.split('.')[0]

/** Returns `release`, or the next LTS release if Temurin has no build of it. */
function toTemurinRelease(release: number): number {
  return release >= 16 ? release : (OLD_TEMURIN_RELEASES.find((available) => available >= release) ?? 17)
}

/** Selects `required`, else the pinned version, else the oldest LTS release that can compile for `target`. */
function selectToolchain(directory: ProjectDirectory, target: string | undefined, required?: string): Toolchain {
  const pinned = findPinnedVersion(directory, ['.java-version'], ['java'])?.replace(/^[a-z]\w*-/, '')
  const requested = parseMajorVersion(required ?? pinned ?? /^java=(.+)/m.exec(directory.readText('.sdkmanrc'))?.[1])
  const oldest = Number(parseMajorVersion(target) ?? 8)
  const compatible = oldest < 7 ? 8 : (LONG_TERM_RELEASES.find((release) => release >= oldest) ?? oldest)
  return { 'java-version': String(requested ? toTemurinRelease(Number(requested)) : compatible) }
}

export const maven: Ecosystem = {
  manifest: /^pom\.xml$/,
  detect(directory) {
    const pom = directory.readText('pom.xml')
    const target = /<(?:(?:maven\.compiler\.)?(?:release|source)|java\.version)>\s*([\d.]+)\s*</.exec(pom)?.[1]
    const programs = directory.hasFile('mvnw') ? ['./mvnw', 'mvn'] : ['mvn']
    return {
      kind: 'Java with Maven',
      command: `${programs[0]} -B test`,
      allowed: programs.flatMap((program) => toArgumentPatterns(`${program} test`, `${program} -* test`)),
      toolchain: selectToolchain(directory, target),
      cachePaths: ['~/.m2/repository', '~/.m2/wrapper'],
      hasMembers: true,
    }
  },
}

export const gradle: Ecosystem = {
  manifest: /^(gradlew|(build|settings)\.gradle(\.kts)?)$/,
  detect(directory) {
    const build = directory.readText('build.gradle') + directory.readText('build.gradle.kts')
    const required = /(?:JavaLanguageVersion\.of|jvmToolchain)\(\s*['"]?(\d+)/.exec(build)?.[1]
    const target = /sourceCompatibility\s*=?\s*(?:JavaVersion\.VERSION_|['"])?([\d._]+)/.exec(build)?.[1]
    const program = directory.hasFile('gradlew') ? './gradlew' : 'gradle'
    // Gradle 9 itself needs Java 17, and finds an older toolchain among the runner's.
    const gradleJavaVersion = Number(required) >= 17 ? required : undefined
    return {
      kind: 'Java with Gradle',
      command: `${program} test`,
      allowed: toArgumentPatterns(`${program} test`, `${program} :*:test`),
      // Gradle prints no count of passes.
      junit: '**/build/test-results/**/*.xml',
      toolchain: selectToolchain(directory, target, gradleJavaVersion),
      cachePaths: ['~/.gradle/caches/modules-2', '~/.gradle/wrapper'],
      hasMembers: true,
      warnings:
        Number(required) < OLDEST_RUNNER_RELEASE
          ? [`The runner has no Java ${required} for Gradle's toolchain. Set it up in the workflow too.`]
          : [],
    }
  },
}
