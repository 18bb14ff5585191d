<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>oneply</groupId>
    <artifactId>oneply-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>oneply-engines</artifactId>
  <description>UCI engines as processes, and their installation.</description>

  <properties>
    <!-- These tests run much code briefly, so the optimising compiler costs more than it gains. -->
    <test.jvm.options>-XX:TieredStopAtLevel=1</test.jvm.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>oneply</groupId>
      <artifactId>oneply-download</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>stockfish-lite</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>oneply.engines.stockfish.LayOutLite</mainClass>
              <arguments>
                <argument>${settings.localRepository}/.cache/oneply</argument>
                <argument>${project.build.directory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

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
          <groupId>oneply</groupId>
          <artifactId>oneply-rules</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-lab</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>oneply</groupId>
          <artifactId>oneply-download</artifactId>
          <version>${project.version}</version>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
