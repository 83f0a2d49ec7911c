interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      express train leaves the rails at full speed and rolls over twice. Nobody calls
      for help, and five seconds later a boy has it running again. How?\nChoices:
      0 = It is part of the train set in his bedroom.; 1 = The train only wobbled
      and stayed on the track.; 2 = The rescue crew happened to be standing by.; 3
      = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the train left the rails. Choice 1 fails, because the train
        did not stay on the track. Choice 2 fails, because the rescue crew is not
        mentioned. The only way the train could be running again is if it was part
        of a toy train set, and the boy had it stored nearby. Choice 0 fits, which
        rules out choice 3. The answer is 0"}}],"created":1798210304,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":86,"prompt_tokens":1359,"total_tokens":1445,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-PHASeNUTfV8j3DwuW5I1rictIKez0i35","timings":{"cache_n":1267,"prompt_n":92,"prompt_ms":6474.169,"prompt_per_token_ms":70.37140217391304,"prompt_per_second":14.210317957408895,"predicted_n":86,"predicted_ms":18666.289,"predicted_per_token_ms":219.60340000000002,"predicted_per_second":4.553663558943076}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ba91df75d8b608d3746a058c14c08a9d21a070bd915d78f955d16984504dff55
  repeat: 0
version: 1
