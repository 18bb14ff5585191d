<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>oneply</groupId>
    <artifactId>oneply-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>oneply-web</artifactId>
  <description>The browser front end, on the class path under oneply/web/.</description>

  <dependencies>
    <!-- Only so that it is built first: the bundle takes in its output. -->
    <dependency>
      <groupId>oneply</groupId>
      <artifactId>oneply-rules-wasm</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>install-packages</id>
            <phase>initialize</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>node</executable>
              <commandlineArgs>install.js</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>bundle</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>npm</executable>
              <commandlineArgs>run --silent build -- --logLevel warn</commandlineArgs>
              <environmentVariables>
                <ONEPLY_WEB_OUT>${project.build.outputDirectory}/oneply/web</ONEPLY_WEB_OUT>
              </environmentVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
