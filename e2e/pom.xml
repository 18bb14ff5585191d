<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>oneply</groupId>
    <artifactId>oneply-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>oneply-e2e</artifactId>
  <description>The web app in the installed Chromium, and the packaged program.</description>

  <properties>
    <!-- These tests run much code briefly, so the optimising compiler costs more than it gains. -->
    <test.jvm.options>-XX:TieredStopAtLevel=1</test.jvm.options>
  </properties>

  <profiles>
    <profile>
      <id>tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-app</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
        <!-- Only so that the archive is built first. -->
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-dist</artifactId>
          <version>${project.version}</version>
          <type>pom</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-rules</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-models</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <systemPropertyVariables>
                <oneply.archive>${project.basedir}/../dist/${build.folder}/oneply-${project.version}.zip</oneply.archive>
              </systemPropertyVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
