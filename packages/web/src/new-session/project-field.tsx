import { Folder } from "lucide-react";
import type { ReactNode } from "react";
import { folderName } from "../format.ts";

const MOST_RECENT = 8;

interface ProjectFieldProps {
  value: string;
  onChange: (project: string) => void;
}

export function ProjectField({ value, onChange }: ProjectFieldProps): ReactNode {
  return (
    <label className="project-field">
      <Folder />
      <input
        aria-label="Project folder"
        placeholder="Project folder, such as ~/code/shop"
        required
        autoComplete="off"
        spellCheck={false}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

export function RecentProjects({ value, onChange, projects }: ProjectFieldProps & { projects: string[] }): ReactNode {
  return (
    <div className="actions" role="group" aria-label="Recent projects">
      <small>Recent</small>
      {projects.slice(0, MOST_RECENT).map((project) => (
        <button
          key={project}
          className="chip"
          type="button"
          title={project}
          aria-pressed={project === value}
          onClick={() => onChange(project)}
        >
          <span className="clip">{folderName(project)}</span>
        </button>
      ))}
    </div>
  );
}
