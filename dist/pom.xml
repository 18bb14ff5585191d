<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>oneply</groupId>
    <artifactId>oneply-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>oneply-dist</artifactId>
  <packaging>pom</packaging>
  <description>The archive that runs without a checkout.</description>

  <properties>
    <app.build>${project.basedir}/../app/${build.folder}</app.build>
    <cluster.build>${project.basedir}/../cluster/${build.folder}</cluster.build>
  </properties>

  <dependencies>
    <dependency>
      <groupId>oneply</groupId>
      <artifactId>oneply-app</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only so that the job's jar is built first. -->
    <dependency>
      <groupId>oneply</groupId>
      <artifactId>oneply-cluster</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>archive.xml</descriptor>
              </descriptors>
              <finalName>oneply-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <recompressZippedFiles>false</recompressZippedFiles>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
